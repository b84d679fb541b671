package dev.docket.input.value;

import org.jspecify.annotations.Nullable;

/**
 * What is known of how a file writes numbers.
 *
 * @param jobMark the decimal mark that the job gives
 * @param separator what separates the cells; null if the file is not delimited text
 * @param fileMark the decimal mark of the file's first number that can be read only one way
 * @param searched whether the file was searched for that number
 */
record NumberStyle(
    @Nullable Character jobMark,
    @Nullable Character separator,
    @Nullable Character fileMark,
    boolean searched) {
  static final NumberStyle UNKNOWN = new NumberStyle(null, null, null, false);

  /** What a mark before the last three digits of a number means. */
  enum Mark {
    DECIMAL,
    THOUSANDS,
    /** The file has yet to be searched. */
    OPEN,
    /** Nothing in the file settles it. */
    UNKNOWN
  }

  NumberStyle found(@Nullable Character mark) {
    return new NumberStyle(jobMark, separator, mark, true);
  }

  /** JSON and workbooks hand over their own numbers with a point, whatever their texts use. */
  boolean isOwnPoint(char mark) {
    return mark == '.' && separator == null;
  }

  Mark meaningOf(char mark) {
    if (isOwnPoint(mark)) {
      return Mark.DECIMAL;
    } else if (jobMark != null) {
      return mark == jobMark ? Mark.DECIMAL : Mark.THOUSANDS;
    } else if (separator != null && separator == (mark == ',' ? ';' : ',')) {
      return Mark.DECIMAL;
    } else if (!searched) {
      return Mark.OPEN;
    }
    return mark == (fileMark == null ? '.' : fileMark) ? Mark.DECIMAL : Mark.UNKNOWN;
  }
}
