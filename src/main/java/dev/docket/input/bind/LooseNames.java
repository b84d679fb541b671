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
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/**
 * Guesses a field from the words of a header that is none of its names.
 *
 * <p>A header <em>matches</em> a field if it has all the words of one of the field's names, and
 * nothing else but filler and a unit. It only <em>resembles</em> the field if it has a word or two
 * more, has the words of a hint, or is a long name with one letter wrong. It does neither if it has
 * a word that is unlike the field, as "birth" is unlike the mother's weight.
 */
final class LooseNames {
  /**
   * The field that a header is most like.
   *
   * @param matches false if it only resembles the field
   * @param group for a header such as "anc/date", the prefix that a matched column must share for
   *     this one to count; else empty
   */
  record Guess(int field, boolean matches, @Nullable Unit unit, int dayFirst, String group) {}

  private record Phrase(int field, Set<String> words, String key, int dayFirst, boolean isHint) {}

  private static final int LONGEST_HEADER = 120;
  private static final int MOST_EXTRA_WORDS = 2;

  /** Shorter names are one letter from other words: idade from cidade, and fetos from fotos. */
  private static final int SHORTEST_MISSPELT = 8;

  private final List<ValueReader> readers;
  private final HeaderWords meanings;
  private final List<Phrase> phrases = new ArrayList<>();
  private final Map<Vocabulary, Map<String, Set<String>>> sections = new ConcurrentHashMap<>();

  LooseNames(List<ValueReader> readers, HeaderWords meanings) {
    this.meanings = meanings;
    this.readers = readers;
    for (int i = 0; i < readers.size(); i++) {
      Field<?> field = readers.get(i).field();
      Vocabulary vocabulary = field.vocabulary();
      add(i, field.stem(), 0, false);
      for (Field.Alias alias : field.aliases()) {
        add(i, alias.header(), 0, false);
      }
      for (Vocabulary.Term alias : vocabulary.terms(field.stem() + " lenient")) {
        add(i, alias.text(), FieldNames.dayFirst(alias.language()), false);
      }
      for (String hint : vocabulary.words(field.stem() + " hint")) {
        add(i, hint, 0, true);
      }
    }
  }

  /** Returns what the words of a section mean. Most headers are like no field, and need none. */
  private Set<String> section(Vocabulary vocabulary, String name) {
    return sections
        .computeIfAbsent(vocabulary, key -> new ConcurrentHashMap<>())
        .computeIfAbsent(name, key -> meanings.ofAll(vocabulary.words(name)));
  }

  /** Tells whether any of these words names someone or something else, as "baby" does. */
  private boolean namesAnother(int field, Set<String> words) {
    return !Collections.disjoint(words, section(readers.get(field).field().vocabulary(), "unlike"));
  }

  /** Tells whether any of these words shows its column to be something other than a field. */
  boolean isUnlike(int index, Set<String> words) {
    Field<?> field = readers.get(index).field();
    return namesAnother(index, words)
        || !Collections.disjoint(words, section(HeaderWords.GENERAL, "about a field"))
        || !Collections.disjoint(words, section(field.vocabulary(), field.stem() + " unlike"));
  }

  private void add(int field, String name, int dayFirst, boolean isHint) {
    Set<String> words = meanings.of(name);
    if (!words.isEmpty() && readers.get(field).units().find(name) == null) {
      phrases.add(new Phrase(field, words, CellText.key(name), dayFirst, isHint));
    }
  }

  /** Returns the field that a header matches, else the one that it resembles; else null. */
  @Nullable Guess guess(String header) {
    if (header.length() > LONGEST_HEADER) {
      return null;
    }
    Guess best = byWords(meanings.of(header), "");
    for (int at = 1; at < header.length() - 1 && (best == null || !best.matches()); at++) {
      Guess inner = endsGroup(header, at) ? inGroup(header, at + 1) : null;
      best = inner != null && (best == null || inner.matches()) ? inner : best;
    }
    Guess misspelt = best != null && best.matches() ? null : misspelt(CellText.key(header));
    return misspelt != null ? misspelt : best;
  }

  /** Tells whether the name of a group ends here, as in "visit/weight" and "mother-height". */
  private static boolean endsGroup(String header, int at) {
    char c = header.charAt(at);
    boolean bracketed = header.lastIndexOf('(', at) > header.lastIndexOf(')', at);
    boolean isDot = c == '.' && header.charAt(at + 1) != ' ';
    return !bracketed && (isDot || "/-:".indexOf(c) >= 0 || header.startsWith("__", at - 1));
  }

  private @Nullable Guess inGroup(String header, int start) {
    String group = header.substring(0, start);
    String key = CellText.key(header.substring(start));
    Guess inner = byWords(meanings.of(header.substring(start)), key);
    Set<String> groupWords = meanings.of(group);
    Guess outer = byWords(groupWords, "");
    boolean isMeasure =
        outer != null && outer.matches() && !readers.get(outer.field()).field().units().isEmpty();
    if (inner == null || isMeasure || namesAnother(inner.field(), groupWords)) {
      // "Peso/altura" is a ratio, and "baby/weight" is not hers.
      return null;
    }
    groupWords.removeAll(section(HeaderWords.GENERAL, "groups"));
    boolean doubtful = isUnlike(inner.field(), groupWords);
    if (doubtful && group.endsWith("-")) {
      // "fundal-height" is one name, while "birth_plan/weeks" may well be a group and a field.
      return null;
    }
    boolean saysLittle = meanings.vague.contains(key) || HeaderWords.RATES.contains(key);
    return new Guess(
        inner.field(),
        inner.matches() && !doubtful,
        inner.unit(),
        inner.dayFirst(),
        saysLittle ? group : "");
  }

  /**
   * Picks the best phrase. A match beats a resemblance, and then more words beat fewer.
   *
   * @param vagueKey the key of the one vague name that may be picked; else empty
   */
  private @Nullable Guess byWords(Set<String> words, String vagueKey) {
    Guess best = null;
    int bestWorth = 0;
    for (Phrase phrase : phrases) {
      if (!words.containsAll(phrase.words())
          || (meanings.vague.contains(phrase.key()) && !phrase.key().equals(vagueKey))) {
        continue;
      }
      Guess guess = compare(phrase, words);
      int worth = guess == null ? 0 : phrase.words().size() + (guess.matches() ? words.size() : 0);
      if (worth > bestWorth) {
        best = guess;
        bestWorth = worth;
      }
    }
    return best;
  }

  private @Nullable Guess compare(Phrase phrase, Set<String> words) {
    ValueReader reader = readers.get(phrase.field());
    Set<String> extra = new HashSet<>(words);
    extra.removeAll(phrase.words());
    if (!extra.isEmpty() && isUnlike(phrase.field(), extra)) {
      return null;
    }
    if (reader.field().type() == Field.Type.DATE) {
      dropDatePattern(extra);
    }
    List<Unit> units = new ArrayList<>();
    int unexplained = 0;
    for (String word : extra) {
      Unit unit = unitNamed(word, reader.units());
      if (unit != null) {
        units.add(unit);
      } else if (!meanings.filler.contains(word)) {
        unexplained++;
      }
    }
    boolean matches = unexplained == 0 && units.size() <= 1 && !phrase.isHint();
    Unit unit = units.size() == 1 ? units.get(0) : null;
    // A field that few files have, and whose name is one common word, must not cry wolf.
    int allowed = reader.field().isLenient() && phrase.words().size() == 1 ? 0 : MOST_EXTRA_WORDS;
    return unexplained > allowed
        ? null
        : new Guess(phrase.field(), matches, unit, phrase.dayFirst(), "");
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

  private @Nullable Guess misspelt(String key) {
    for (Phrase phrase : phrases) {
      String name = phrase.key();
      if (name.length() >= SHORTEST_MISSPELT
          && !phrase.isHint()
          && !meanings.vague.contains(name)
          && Math.abs(name.length() - key.length()) <= 1
          && key.startsWith(name.substring(0, 2))
          && new LevenshteinDistance(1).apply(name, key) >= 0) {
        return new Guess(phrase.field(), false, null, 0, "");
      }
    }
    return null;
  }
}
