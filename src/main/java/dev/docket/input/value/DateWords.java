package dev.docket.input.value;

import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The words of a date, as {@link CellText#key} writes them. */
final class DateWords {
  /** A word that adds nothing to a date, such as a day of the week. */
  static final int FILLER = 0;

  static final int UNKNOWN = -1;

  private static final int SHORTEST = 3;
  private static final List<String> JOINERS = CellText.WORDS.words("date joiners");
  private static final DateWords LISTED =
      new DateWords(CellText.WORDS.words("months"), CellText.WORDS.words("weekdays"));

  /** January to December, in one language after another. */
  private final List<String> months;

  private final List<String> weekdays;

  private DateWords(List<String> months, List<String> weekdays) {
    this.months = months.stream().map(CellText::key).toList();
    this.weekdays = weekdays.stream().map(CellText::key).toList();
  }

  /** Returns the month, from 1, that a word names or begins; else FILLER or UNKNOWN. */
  static int meaningOf(String word) {
    if (JOINERS.contains(word)) {
      return FILLER;
    } else if (word.length() < SHORTEST) {
      return UNKNOWN;
    }
    int meaning = LISTED.find(word);
    return meaning == UNKNOWN ? FromLocales.WORDS.find(word) : meaning;
  }

  private int find(String word) {
    int month = UNKNOWN;
    for (int i = 0; i < months.size(); i++) {
      if (months.get(i).startsWith(word)) {
        if (month != UNKNOWN && month != i % 12 + 1) {
          // "jui" begins both juin and juillet.
          return UNKNOWN;
        }
        month = i % 12 + 1;
      }
    }
    return month == UNKNOWN && weekdays.stream().anyMatch(day -> day.startsWith(word))
        ? FILLER
        : month;
  }

  /** Java's locales are slow to load, so they are asked only about a word that is not listed. */
  private static final class FromLocales {
    static final DateWords WORDS = load();

    private static DateWords load() {
      List<String> months = new ArrayList<>();
      List<String> weekdays = new ArrayList<>();
      for (String tag : CellText.WORDS.words("date locales")) {
        Locale locale = Locale.forLanguageTag(tag);
        for (Month month : Month.values()) {
          months.add(month.getDisplayName(TextStyle.FULL, locale));
        }
        for (DayOfWeek day : DayOfWeek.values()) {
          weekdays.add(day.getDisplayName(TextStyle.FULL, locale));
        }
      }
      return new DateWords(months, weekdays);
    }
  }
}
