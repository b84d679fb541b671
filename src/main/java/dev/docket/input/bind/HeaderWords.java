package dev.docket.input.bind;

import dev.docket.core.Vocabulary;
import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reduces a header to what its words mean, in one language. Both "Idade gestacional (sem)" and
 * "gestAgeWks" become {age, gestation, week}.
 */
final class HeaderWords {
  private static final int LONGEST_RUN = 24;
  private static final Set<String> JOINERS = Set.copyOf(BindWords.ALL.words("joiners"));
  private static final Set<String> RUN_STARTS = Set.copyOf(BindWords.ALL.words("starts of runs"));
  private static final Map<String, List<String>> MEANINGS = meanings(BindWords.ALL);

  /** The words that a header may add to a field's name and still mean that field. */
  static final Set<String> FILLER = ofAll(BindWords.ALL.words("filler"));

  private HeaderWords() {}

  static Set<String> of(String header) {
    List<String> words = CellText.words(header);
    Set<String> meanings = new HashSet<>();
    for (int i = 0; i < words.size(); i++) {
      // A last word joins nothing: the "in" of "height in" is a unit.
      if (i == words.size() - 1 || !JOINERS.contains(words.get(i))) {
        List<String> known = meaningOf(words.get(i));
        meanings.addAll(known.isEmpty() ? List.of(singular(words.get(i))) : known);
      }
    }
    return meanings;
  }

  static Set<String> ofAll(List<String> words) {
    Set<String> meanings = new HashSet<>();
    for (String word : words) {
      meanings.addAll(of(word));
    }
    return meanings;
  }

  /**
   * Returns the meaning of a known word, or of several run together, as in "gestage"; else none.
   */
  private static List<String> meaningOf(String word) {
    List<String> whole = MEANINGS.getOrDefault(word, MEANINGS.get(singular(word)));
    if (whole != null) {
      return whole;
    }
    for (int cut = 2; word.length() <= LONGEST_RUN && cut <= word.length() - 2; cut++) {
      String first = word.substring(0, cut);
      List<String> start = RUN_STARTS.contains(first) ? MEANINGS.get(first) : null;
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

  /** Reads entries such as {@code gestation age = ga ig}. */
  private static Map<String, List<String>> meanings(Vocabulary vocabulary) {
    Map<String, List<String>> meanings = new HashMap<>();
    for (String entry : vocabulary.words("same words")) {
      String[] sides = entry.split("=", -1);
      List<String> meaning = List.of(sides[0].trim().split(" ", -1));
      for (String word : meaning) {
        meanings.put(word, List.of(word));
      }
      for (String word : sides.length == 1 ? new String[0] : sides[1].trim().split(" ", -1)) {
        meanings.put(word, meaning);
      }
    }
    return meanings;
  }
}
