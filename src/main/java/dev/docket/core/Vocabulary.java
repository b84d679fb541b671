package dev.docket.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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

  /** Each section's lines. A small job needs few of them, so they are parsed when asked for. */
  private final Map<String, String> sections = new HashMap<>();

  private Vocabulary(String file) {
    for (int start = file.indexOf("\n["); start >= 0; ) {
      int close = file.indexOf(']', start);
      int next = file.indexOf("\n[", close);
      String name = file.substring(start + 2, close);
      if (sections.put(name, file.substring(close + 1, next < 0 ? file.length() : next)) != null) {
        throw new IllegalArgumentException("vocabulary.txt has [" + name + "] twice");
      }
      start = next;
    }
  }

  /** Reads the vocabulary of the package that holds {@code anchor}. Keep it in a constant. */
  public static Vocabulary of(Class<?> anchor) {
    String path = anchor.getPackageName().replace('.', '/') + "/vocabulary.txt";
    // Class.getResourceAsStream would search the JDK's own modules first, which slows start-up.
    try (InputStream in = anchor.getModule().getResourceAsStream(path)) {
      byte[] bytes = requireNonNull(in, "there is no vocabulary.txt").readAllBytes();
      return new Vocabulary("\n" + new String(bytes, UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the terms of a section; none if there is no such section. */
  public List<Term> terms(String section) {
    List<Term> terms = new ArrayList<>();
    for (String line : sections.getOrDefault(section, "").split("\n", -1)) {
      if (line.isBlank() || line.startsWith("#")) {
        continue;
      }
      int colon = line.indexOf(':');
      if (colon < 0) {
        throw new IllegalArgumentException("vocabulary.txt gives no language for " + line);
      }
      String language = line.substring(0, colon);
      for (String text : line.substring(colon + 1).split("\\|", -1)) {
        terms.add(new Term(text.trim(), language));
      }
    }
    return terms;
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
