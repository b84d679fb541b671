package dev.docket.pens.shape;

import dev.docket.grid.Position;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads names, sizes and pens. Columns may be lettered as in a spreadsheet: A to Z, then AA. */
final class PenNames {
  private static final int LETTERS = 26;
  private static final String NUMBER = "0*([1-9]\\d{0,8})";
  private static final Pattern WHOLE = Pattern.compile(NUMBER + "(?:[.,]0+)?");
  private static final Pattern COLUMN = Pattern.compile("[A-Za-z]{1,3}");
  private static final Pattern LETTERED = Pattern.compile("(" + COLUMN + ")[ -]?" + NUMBER);
  private static final Pattern PAIR =
      Pattern.compile("[(\\[]?" + NUMBER + " *, *" + NUMBER + "[)\\]]?");

  private static final Pattern SIZE =
      Pattern.compile("(?i)" + NUMBER + " *(?:[x×*]|by|por) *" + NUMBER);

  private PenNames() {}

  /** Reads {@code 3x4} as the last pen of such a reserve; null if the text is no size. */
  static @Nullable Position corner(String size) {
    Matcher sides = SIZE.matcher(size);
    return sides.matches() ? read(sides.group(1), sides.group(2)) : null;
  }

  /** Drops what varies when one name is typed twice. Inner marks stay: 1.1 is not 11. */
  static String folded(String name) {
    String plain = StringUtils.stripAccents(Normalizer.normalize(name, Normalizer.Form.NFKC));
    return StringUtils.normalizeSpace(StringUtils.stripEnd(plain, ". ")).toLowerCase(Locale.ROOT);
  }

  /** Reads {@code C3} or {@code 3,3}; null if the text is neither. */
  static @Nullable Position read(String pen) {
    Matcher lettered = LETTERED.matcher(pen);
    if (lettered.matches()) {
      return read(lettered.group(2), lettered.group(1));
    }
    Matcher pair = PAIR.matcher(pen);
    return pair.matches() ? read(pair.group(1), pair.group(2)) : null;
  }

  /** Reads a row's number, and a column's number or letters; null if either is something else. */
  static @Nullable Position read(String row, String column) {
    int down = number(row);
    int across = COLUMN.matcher(column).matches() ? numberOfLetters(column) : number(column);
    return down > 0 && across > 0 ? new Position(down, across) : null;
  }

  /** Returns the letters of a column, which counts from 1. */
  static String letters(int column) {
    return column == 0
        ? ""
        : letters((column - 1) / LETTERS) + (char) ('A' + (column - 1) % LETTERS);
  }

  private static int numberOfLetters(String letters) {
    return letters
        .toUpperCase(Locale.ROOT)
        .chars()
        .reduce(0, (sum, c) -> sum * LETTERS + c - 'A' + 1);
  }

  private static int number(String text) {
    Matcher whole = WHOLE.matcher(text);
    return whole.matches() ? Integer.parseInt(whole.group(1)) : 0;
  }
}
