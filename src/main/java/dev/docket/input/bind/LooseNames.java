package dev.docket.input.bind;

import dev.docket.core.Field;
import dev.docket.core.Unit;
import dev.docket.core.Vocabulary;
import dev.docket.input.value.CellText;
import dev.docket.input.value.Units;
import dev.docket.input.value.ValueReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/**
 * Compares a header's words with the names of some fields.
 *
 * <p>A header <em>is</em> a field's name if it has all the words of one of its names, and nothing
 * else but filler and a unit. With other words too, it only <em>has the words</em> of that name,
 * which may raise a question. It does neither if it has a word that is unlike the field, as "birth"
 * is unlike the mother's weight.
 */
final class LooseNames {
  private record Phrase(FieldNames.Term term, Set<String> words, String key) {}

  private static final int LONGEST_HEADER = 120;

  /** Shorter names are one letter from other words: idade from cidade, and fetos from fotos. */
  private static final int SHORTEST_MISSPELT = 8;

  /** A hint this long also counts inside a word, as "plural" does in DPLURAL. */
  private static final int SHORTEST_INSIDE = 6;

  private final List<ValueReader> readers;
  private final HeaderWords meanings;
  private final List<Phrase> phrases = new ArrayList<>();
  private final Map<Vocabulary, Map<String, Set<String>>> sections = new ConcurrentHashMap<>();

  LooseNames(List<ValueReader> readers, Map<String, FieldNames.Term> names, HeaderWords meanings) {
    this.meanings = meanings;
    this.readers = readers;
    names.forEach(
        (name, term) -> {
          Set<String> words = meanings.of(name);
          if (!words.isEmpty() && term.unit() == null) {
            phrases.add(new Phrase(term, words, CellText.key(name)));
          }
        });
  }

  /** Returns what the words of a section mean. Most headers are like no field, and need none. */
  private Set<String> section(Vocabulary vocabulary, String name) {
    return sections
        .computeIfAbsent(vocabulary, key -> new ConcurrentHashMap<>())
        .computeIfAbsent(name, key -> meanings.ofAll(vocabulary.words(name)));
  }

  private boolean hasWordOf(Set<String> words, int field, String section) {
    return !Collections.disjoint(words, section(readers.get(field).field().vocabulary(), section));
  }

  /** Tells whether any of these words shows its column to be something other than a field. */
  boolean isUnlike(int field, Set<String> words) {
    return isOfAnother(field, words)
        || hasWordOf(words, field, readers.get(field).field().stem() + " unlike");
  }

  /** Tells whether a header is known to be none of the fields that stand beside this one. */
  boolean isSomethingElse(int field, String header) {
    Set<String> words = meanings.of(header);
    return isOfAnother(field, words) || hasWordOf(words, field, "something else");
  }

  private boolean isOfAnother(int field, Set<String> words) {
    return hasWordOf(words, field, "unlike")
        || !Collections.disjoint(words, section(HeaderWords.GENERAL, "about a field"));
  }

  /** Tells whether a header has the words of one of a field's names, whatever else it has. */
  boolean hasNameOf(int field, String header) {
    Set<String> words = meanings.of(header);
    return phrases.stream()
        .anyMatch(
            phrase ->
                phrase.term.field() == field
                    && !meanings.vague.contains(phrase.key)
                    && extraWords(field, phrase.words, words) != null);
  }

  /** Tells whether a header has a word for a field: a name, a misspelt one, or a hint. */
  boolean hasWordFor(int field, String header) {
    Field<?> declared = readers.get(field).field();
    Set<String> words = meanings.of(header);
    String key = CellText.key(header);
    for (String hint : declared.vocabulary().words(declared.stem() + " hint")) {
      boolean inside = hint.length() >= SHORTEST_INSIDE && key.contains(CellText.key(hint));
      if (extraWords(field, meanings.of(hint), words) != null
          || (inside && !isUnlike(field, words))) {
        return true;
      }
    }
    return hasNameOf(field, header)
        || phrases.stream()
            .anyMatch(phrase -> phrase.term.field() == field && isMisspelt(phrase.key, key));
  }

  private static boolean isMisspelt(String name, String key) {
    return name.length() >= SHORTEST_MISSPELT
        && key.startsWith(name.substring(0, 2))
        && new LevenshteinDistance(1).apply(name, key) >= 0;
  }

  /** Returns a header's other words; null if it lacks one of a name's, or is unlike the field. */
  private @Nullable Set<String> extraWords(int field, Set<String> name, Set<String> header) {
    if (!header.containsAll(name)) {
      return null;
    }
    Set<String> extra = new HashSet<>(header);
    extra.removeAll(name);
    return !extra.isEmpty() && isUnlike(field, extra) ? null : extra;
  }

  /** Returns the field whose name a header is; null if it is none's. */
  FieldNames.@Nullable Term find(String header) {
    return find(header, group -> false);
  }

  /**
   * Also takes a vague name after the name of a group, as in "anc/date".
   *
   * @param isKnownGroup tells whether another column of that group is a field
   */
  FieldNames.@Nullable Term find(String header, Predicate<String> isKnownGroup) {
    if (header.length() > LONGEST_HEADER) {
      return null;
    }
    FieldNames.Term found = byWords(meanings.of(header), "");
    for (int at = 1; at < header.length() - 1 && found == null; at++) {
      found = endsGroup(header, at) ? inGroup(header, at + 1, isKnownGroup) : null;
    }
    return found;
  }

  /** Tells whether the name of a group ends here, as in "visit/weight" and "mother-height". */
  private static boolean endsGroup(String header, int at) {
    char c = header.charAt(at);
    boolean bracketed = header.lastIndexOf('(', at) > header.lastIndexOf(')', at);
    boolean isDot = c == '.' && header.charAt(at + 1) != ' ';
    return !bracketed && (isDot || "/-:".indexOf(c) >= 0 || header.startsWith("__", at - 1));
  }

  private FieldNames.@Nullable Term inGroup(
      String header, int start, Predicate<String> isKnownGroup) {
    String group = header.substring(0, start);
    String key = CellText.key(header.substring(start));
    FieldNames.Term inner = byWords(meanings.of(header.substring(start)), key);
    if (inner == null) {
      return null;
    }
    Set<String> groupWords = meanings.of(group);
    FieldNames.Term outer = byWords(groupWords, "");
    groupWords.removeAll(section(HeaderWords.GENERAL, "groups"));
    // "Peso/altura" is a ratio, "baby/weight" is not hers, and "fundal-height" is one name.
    boolean isRatio = outer != null && !readers.get(outer.field()).field().units().isEmpty();
    boolean saysLittle = meanings.vague.contains(key) || HeaderWords.RATES.contains(key);
    return isRatio
            || isUnlike(inner.field(), groupWords)
            || (saysLittle && !isKnownGroup.test(group))
        ? null
        : inner;
  }

  /**
   * Picks the name with the most words.
   *
   * @param vagueKey the key of the one vague name that may be picked; else empty
   */
  private FieldNames.@Nullable Term byWords(Set<String> words, String vagueKey) {
    FieldNames.Term best = null;
    int most = 0;
    for (Phrase phrase : phrases) {
      if (phrase.words.size() > most
          && words.containsAll(phrase.words)
          && (!meanings.vague.contains(phrase.key) || phrase.key.equals(vagueKey))) {
        FieldNames.Term term = compare(phrase, words);
        best = term != null ? term : best;
        most = term != null ? phrase.words.size() : most;
      }
    }
    return best;
  }

  private FieldNames.@Nullable Term compare(Phrase phrase, Set<String> words) {
    ValueReader reader = readers.get(phrase.term.field());
    Set<String> extra = extraWords(phrase.term.field(), phrase.words, words);
    if (extra == null) {
      return null;
    } else if (reader.field().type() == Field.Type.DATE) {
      dropDatePattern(extra);
    }
    Unit unit = null;
    for (String word : extra) {
      Unit named = unitNamed(word, reader.units());
      if (named == null ? !meanings.filler.contains(word) : unit != null) {
        return null;
      }
      unit = named != null ? named : unit;
    }
    return phrase.term.in(unit);
  }

  /** The word has lost any plural's s. */
  private static @Nullable Unit unitNamed(String word, Units units) {
    Unit unit = units.find(word);
    return unit != null ? unit : units.find(word + "s");
  }

  /** Drops the words of a whole pattern such as dd/mm/yyyy. A lone "mm" names only the month. */
  private static void dropDatePattern(Set<String> words) {
    List<String> parts =
        words.stream().filter(word -> StringUtils.containsOnly(word, "dmya")).toList();
    if (FieldNames.isDatePattern(String.join("", parts))) {
      words.removeAll(parts);
    }
  }
}
