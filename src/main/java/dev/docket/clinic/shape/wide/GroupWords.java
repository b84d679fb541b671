package dev.docket.clinic.shape.wide;

import dev.docket.core.Vocabulary;
import dev.docket.input.value.CellText;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The words of {@code vocabulary.txt}, as {@link CellText#key} writes them. */
final class GroupWords {
  private static final Vocabulary WORDS = Vocabulary.of(GroupWords.class);

  static final Set<String> WEIGHT = CellText.keys(WORDS, "weight");
  static final Set<String> VISIT = CellText.keys(WORDS, "visit");
  static final Set<String> COUNTER = CellText.keys(WORDS, "counter");
  static final Set<String> WEEK = CellText.keys(WORDS, "week");
  static final Set<String> JOINING = CellText.keys(WORDS, "joining");
  static final Set<String> ORDINAL_ENDING = CellText.keys(WORDS, "ordinal ending");
  static final Set<String> NOT_A_VISIT = CellText.keys(WORDS, "not a visit");

  /** The digits for each word that is a number: "2" for "second". */
  static final Map<String, String> NUMBERS = numbers();

  private GroupWords() {}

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
