package dev.docket.clinic.shape.wide;

import dev.docket.input.value.CellText;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A column's name with its group's number taken out. "Data da 1ª consulta" has the number 1, the
 * stem "Data" and the long stem "Data da consulta".
 *
 * @param stem the name without the number and the words that go with it
 * @param longStem the name without the number alone
 * @param byVisit whether a word for a visit goes with the number
 * @param byWeek whether a word for a week does
 */
record NumberedName(String number, String stem, String longStem, boolean byVisit, boolean byWeek) {
  /** A run of digits, or of letters up to a change from small to capital. */
  private static final Pattern WORD =
      Pattern.compile("\\d+|[ªº°]|\\p{Lu}?[\\p{Ll}\\p{M}&&[^ªº]]+|(?:\\p{Lu}\\p{M}*(?!\\p{Ll}))+");

  private static final Pattern EMPTY_BRACKETS = Pattern.compile("[(\\[][\\s_.#-]*[)\\]]");
  private static final String SEPARATORS = " \t\r\n\u00a0_-–—.:/#,";
  private static final int MOST_DIGITS = 4;

  /** A word, as {@link CellText#key} writes it, and where it stands in the name. */
  private record Word(String key, int start, int end) {}

  /** Returns the parts of a name; null if it has no number. Digits outrank a number in words. */
  static @Nullable NumberedName of(String name) {
    List<Word> words = words(name);
    for (int i = 0; i + 1 < words.size(); i++) {
      if (GroupWords.NOT_A_VISIT.contains(words.get(i).key) && isDigits(words.get(i + 1))) {
        return of(without(name, words.get(i), words.get(i + 1)));
      }
    }
    for (int i = 0; i < words.size(); i++) {
      if (isDigits(words.get(i))) {
        return around(name, words, i, Integer.toString(Integer.parseInt(words.get(i).key)));
      }
    }
    for (int i = words.size() - 1; i >= 0; i--) {
      String number = GroupWords.NUMBERS.get(words.get(i).key);
      if (number != null) {
        return around(name, words, i, number);
      }
    }
    return null;
  }

  private static NumberedName around(String name, List<Word> words, int at, String number) {
    int first = at;
    int last = at;
    if (last + 1 < words.size() && GroupWords.ORDINAL_ENDING.contains(words.get(last + 1).key)) {
      String between = name.substring(words.get(last).end, words.get(last + 1).start);
      last += between.isEmpty() || between.equals(".") ? 1 : 0;
    }
    String longStem = without(name, words.get(first), words.get(last));
    while (first > 0 && goesWithNumber(name, words, first - 1)) {
      first--;
    }
    while (last + 1 < words.size() && goesWithNumber(name, words, last + 1)) {
      last++;
    }
    boolean byVisit = false;
    boolean byWeek = false;
    for (Word word : words.subList(first, last + 1)) {
      byVisit |= GroupWords.VISIT.contains(word.key);
      byWeek |= GroupWords.WEEK.contains(word.key);
    }
    String stem = without(name, words.get(first), words.get(last));
    return new NumberedName(number, stem, longStem, byVisit, byWeek);
  }

  private static boolean goesWithNumber(String name, List<Word> words, int index) {
    Word word = words.get(index);
    // The "in" of height_in_1 and of "Height 1 (in)" is a unit.
    boolean joins = GroupWords.JOINING.contains(word.key) && name.startsWith(" ", word.end);
    return (joins && index + 1 < words.size() && !isInches(word, words.get(index + 1)))
        || GroupWords.VISIT.contains(word.key)
        || GroupWords.COUNTER.contains(word.key)
        || GroupWords.WEEK.contains(word.key)
        || word.key.equals("o");
  }

  private static boolean isInches(Word word, Word next) {
    return word.key.equals("in") && isDigits(next);
  }

  /** Cuts out a run of words, and tidies the gap. */
  private static String without(String name, Word first, Word last) {
    String before = StringUtils.stripEnd(name.substring(0, first.start), SEPARATORS);
    String after = StringUtils.stripStart(name.substring(last.end), SEPARATORS);
    boolean inBrackets = before.endsWith("(") || after.startsWith(")");
    String joined = before + (inBrackets ? "" : " ") + after;
    return StringUtils.strip(EMPTY_BRACKETS.matcher(joined).replaceAll(""), SEPARATORS);
  }

  private static boolean isDigits(Word word) {
    return word.key.length() <= MOST_DIGITS && StringUtils.isNumeric(word.key);
  }

  private static List<Word> words(String name) {
    return WORD.matcher(name)
        .results()
        .map(word -> new Word(CellText.key(word.group()), word.start(), word.end()))
        .toList();
  }
}
