package dev.docket.input.value;

import java.util.List;

/** The English and Portuguese words of a date, as {@link CellText#key} writes them. */
final class DateWords {
  private static final List<String> MONTHS =
      words(
          "january february march april may june july august september october november december"
              + " janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro"
              + " dezembro");
  private static final List<String> WEEKDAYS =
      words(
          "monday tuesday wednesday thursday friday saturday sunday"
              + " segunda terca quarta quinta sexta sabado domingo feira");
  private static final List<String> JOINERS = words("de of st nd rd th o");

  private DateWords() {}

  /**
   * Returns the month, from 1, that a name or its first three letters or more stand for; else 0.
   */
  static int month(String word) {
    int index = indexOf(word, MONTHS);
    return index < 0 ? 0 : index % 12 + 1;
  }

  /** Tells whether a word adds nothing to a date. */
  static boolean isFiller(String word) {
    return JOINERS.contains(word) || indexOf(word, WEEKDAYS) >= 0;
  }

  private static int indexOf(String word, List<String> names) {
    for (int i = 0; word.length() >= 3 && i < names.size(); i++) {
      if (names.get(i).startsWith(word)) {
        return i;
      }
    }
    return -1;
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }
}
