package dev.docket.input.bind;

import dev.docket.core.Evaluator;
import dev.docket.core.Vocabulary;
import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Reduces a header to what its words mean, in one language: both "Número da coluna" and "colNum"
 * become {column, number}. Each evaluator's vocabulary adds its own words to the general ones.
 */
final class HeaderWords {
  static final Vocabulary GENERAL = Vocabulary.of(HeaderWords.class);

  /** What follows the slash of a rate, as in "cigarros/dia". */
  static final Set<String> RATES = CellText.keys(GENERAL, "rates");

  /** The member of a JSON object that holds its number, as in {@code length.value}. */
  static final Set<String> VALUE_MEMBERS = CellText.keys(GENERAL, "value members");

  /** Headers such as "unit", whose cells may give the unit of any field. */
  static final Set<String> BARE_UNITS = CellText.keys(GENERAL, "bare units");

  private static final int LONGEST_RUN = 24;
  private static final Set<String> JOINERS = Set.copyOf(GENERAL.words("joiners"));

  /** The keys of headers such as "Data", which say too little to be matched by their words. */
  final Set<String> vague = new HashSet<>();

  /** The words that a header may add to a field's name and still mean that field. */
  final Set<String> filler = new HashSet<>();

  /** For each layout that raises no question, the keys of the headers that show it. */
  final List<List<String>> knownLayouts = new ArrayList<>();

  private final Set<String> runStarts = new HashSet<>();
  private final Map<String, List<String>> known = new HashMap<>();

  HeaderWords(List<Evaluator> evaluators) {
    Set<Vocabulary> all = new LinkedHashSet<>(List.of(GENERAL));
    for (Evaluator evaluator : evaluators) {
      evaluator.declaration().fields().forEach(field -> all.add(field.vocabulary()));
    }
    for (Vocabulary vocabulary : all) {
      vague.addAll(CellText.keys(vocabulary, "vague"));
      for (String layout : vocabulary.words("known layouts")) {
        knownLayouts.add(Stream.of(layout.split("&", -1)).map(CellText::key).toList());
      }
      runStarts.addAll(vocabulary.words("starts of runs"));
      vocabulary.words("same words").forEach(this::learn);
    }
    all.forEach(vocabulary -> filler.addAll(ofAll(vocabulary.words("filler"))));
  }

  Set<String> of(String header) {
    List<String> words = CellText.words(header);
    Set<String> meanings = new HashSet<>();
    for (int i = 0; i < words.size(); i++) {
      // A last word joins nothing: the "in" of "height in" is a unit.
      // Nor does a first letter, which may tell "a_ga" from "b_ga".
      if (i == words.size() - 1
          || (i == 0 && words.get(i).length() == 1)
          || !JOINERS.contains(words.get(i))) {
        List<String> meaning = meaningOf(words.get(i));
        meanings.addAll(meaning.isEmpty() ? List.of(singular(words.get(i))) : meaning);
      }
    }
    return meanings;
  }

  Set<String> ofAll(List<String> words) {
    Set<String> meanings = new HashSet<>();
    for (String word : words) {
      meanings.addAll(of(word));
    }
    return meanings;
  }

  /**
   * Returns the meaning of a known word, or of several run together, as in "gestage"; else none.
   */
  private List<String> meaningOf(String word) {
    List<String> whole = known.getOrDefault(word, known.get(singular(word)));
    if (whole != null) {
      return whole;
    }
    for (int cut = 2; word.length() <= LONGEST_RUN && cut <= word.length() - 2; cut++) {
      String first = word.substring(0, cut);
      List<String> start = runStarts.contains(first) ? known.get(first) : null;
      List<String> rest = start == null ? List.of() : meaningOf(word.substring(cut));
      if (start != null && !rest.isEmpty()) {
        List<String> both = new ArrayList<>(start);
        both.addAll(rest);
        return both;
      }
    }
    return List.of();
  }

  private static String singular(String word) {
    return word.length() > 3 && word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
  }

  /** Takes an entry such as {@code number = num nr}. */
  private void learn(String entry) {
    List<String> meaning = List.of(StringUtils.split(StringUtils.substringBefore(entry, '=')));
    meaning.forEach(word -> known.put(word, List.of(word)));
    for (String word : StringUtils.split(StringUtils.substringAfter(entry, '='))) {
      known.put(word, meaning);
    }
  }
}
