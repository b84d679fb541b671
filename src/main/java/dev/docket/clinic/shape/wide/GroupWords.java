package dev.docket.clinic.shape.wide;

import dev.docket.core.Vocabulary;
import dev.docket.input.value.CellText;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The words of {@code vocabulary.txt}, as {@link CellText#key} writes them. */
final class GroupWords {
  private static final Vocabulary WORDS = Vocabulary.of(GroupWords.class);

  static final Set<String> WEIGHT = keys("weight");
  static final Set<String> VISIT = keys("visit");
  static final Set<String> COUNTER = keys("counter");
  static final Set<String> WEEK = keys("week");
  static final Set<String> JOINING = keys("joining");
  static final Set<String> ORDINAL_ENDING = keys("ordinal ending");
  static final Set<String> NOT_A_VISIT = keys("not a visit");

  /** The digits for each word that is a number: "2" for "second". */
  static final Map<String, String> NUMBERS = numbers();

  private GroupWords() {}

  private static Set<String> keys(String section) {
    Set<String> keys = new HashSet<>();
    for (String word : WORDS.words(section)) {
      keys.add(CellText.key(word));
    }
    return keys;
  }

  private static Map<String, String> numbers() {
    Map<String, String> numbers = new HashMap<>();
    for (String line : WORDS.words("numbers")) {
      int number = 1;
      for (String word : line.split(" ", -1)) {
        numbers.put(CellText.key(word), Integer.toString(number++));
      }
    }
    return numbers;
  }
}
