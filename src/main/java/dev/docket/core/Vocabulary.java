package dev.docket.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The words that one package recognises in input files: the UTF-8 resource {@code vocabulary.txt}
 * beside its classes. It has sections, and each line of a section starts with a language, or with
 * {@code any}. The order of the words is kept.
 *
 * <pre>
 * # A comment.
 * [height]
 * pt: altura | estatura
 * en: stature
 * </pre>
 */
public final class Vocabulary {
  /** A word or phrase, and the tag of its language: {@code en}, {@code pt} or {@code any}, say. */
  public record Term(String text, String language) {}

  static final Vocabulary EMPTY = new Vocabulary("");

  private final Map<String, List<Term>> sections = new HashMap<>();

  private Vocabulary(String file) {
    List<Term> section = new ArrayList<>();
    for (String untrimmed : StringUtils.split(file, '\n')) {
      String line = untrimmed.strip();
      if (line.startsWith("[")) {
        section = new ArrayList<>();
        if (sections.put(line.substring(1, line.length() - 1), section) != null) {
          throw new IllegalArgumentException("vocabulary.txt has " + line + " twice");
        }
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        int colon = line.indexOf(':');
        if (colon < 0) {
          throw new IllegalArgumentException("vocabulary.txt gives no language for " + line);
        }
        for (String text : StringUtils.split(line.substring(colon + 1), '|')) {
          section.add(new Term(text.strip(), line.substring(0, colon)));
        }
      }
    }
  }

  /** Reads the vocabulary of the package that holds {@code anchor}. Keep it in a constant. */
  public static Vocabulary of(Class<?> anchor) {
    try {
      return new Vocabulary(IOUtils.toString(anchor.getResource("vocabulary.txt"), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the terms of a section; none if there is no such section. */
  public List<Term> terms(String section) {
    return List.copyOf(sections.getOrDefault(section, List.of()));
  }

  /** Returns the words of a section, in all its languages. */
  public List<String> words(String section) {
    List<String> words = new ArrayList<>();
    for (Term term : terms(section)) {
      words.add(term.text());
    }
    return List.copyOf(words);
  }

  /** Returns a unit whose other spellings are the section {@code [unit NAME]}. */
  public Unit unit(String name, String inBase) {
    return new Unit(name, Decimal.parse(inBase), words("unit " + name));
  }
}
