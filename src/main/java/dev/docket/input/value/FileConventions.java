package dev.docket.input.value;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * How one table writes what could be read two ways, such as {@code 03/04/2026} and {@code 1,234}.
 * What neither the job nor the {@link Clues} say is null, and a cell that needs it is rejected.
 *
 * @param jobMark the decimal mark that the job gives
 * @param zone the zone in which an instant falls on a day
 * @param separator null unless it is delimited text
 * @param dayZero the day that a spreadsheet's day numbers count from
 * @param fileMark the mark of the file's first clear decimal
 * @param hasDayFirstTexts whether the sheet has dates that are texts, and put the day first
 * @param dateCells the columns in which the row at hand has a spreadsheet's dates, and not texts
 */
public record FileConventions(
    @Nullable DateOrder order,
    @Nullable Character jobMark,
    @Nullable ZoneId zone,
    @Nullable Character separator,
    LocalDate dayZero,
    @Nullable Character fileMark,
    boolean hasDayFirstTexts,
    BitSet dateCells) {
  /** Nothing is known yet. */
  public static final FileConventions NONE = ofJob(null, null, null);

  public static FileConventions ofJob(
      @Nullable DateOrder order, @Nullable Character mark, @Nullable ZoneId zone) {
    return new FileConventions(
        order, mark, zone, null, LocalDate.of(1899, 12, 30), null, false, new BitSet());
  }

  /** Returns the conventions of delimited text, whose separator hints at its decimal mark. */
  public FileConventions separatedBy(char other) {
    return new FileConventions(
        order, jobMark, zone, other, dayZero, fileMark, hasDayFirstTexts, dateCells);
  }

  /** Returns the conventions of a workbook that counts its days from this one. */
  public FileConventions countingFrom(LocalDate zero) {
    return new FileConventions(
        order, jobMark, zone, null, zero, fileMark, hasDayFirstTexts, dateCells);
  }

  /** Returns the conventions of a sheet's row that has dates, not texts, in these columns. */
  public FileConventions withDateCells(BitSet columns) {
    return new FileConventions(
        order, jobMark, zone, null, dayZero, fileMark, hasDayFirstTexts, columns);
  }

  /** Returns these conventions with what a file's cells show, where the job says nothing. */
  FileConventions with(@Nullable DateOrder shown, @Nullable Character mark, boolean dayFirstTexts) {
    return new FileConventions(
        order != null ? order : shown,
        jobMark,
        zone,
        separator,
        dayZero,
        mark,
        order == null && dayFirstTexts,
        dateCells);
  }

  /** Reads a date, in this order unless another is settled; null if the text is then no date. */
  public @Nullable LocalDate day(String text, DateOrder assumed) {
    return Dates.read(text, with(assumed, fileMark, false), false) instanceof LocalDate day
        ? day
        : null;
  }

  /** Returns the order of day and month; null if nothing settles it. */
  public @Nullable DateOrder dateOrder(boolean dayFirstHeaders) {
    return order == null && dayFirstHeaders ? DateOrder.DMY : order;
  }

  /**
   * Returns the day in a column, or a fault if a spreadsheet probably swapped its day and month.
   *
   * <p>A spreadsheet that expects the month first makes a date of 06/04/2026, and the wrong one. It
   * leaves 13/04/2026 as text, and such a text gives it away.
   */
  public Object unlessSwapped(LocalDate day, int column) {
    if (!hasDayFirstTexts
        || !dateCells.get(column)
        || day.getDayOfMonth() > 12
        || day.getDayOfMonth() == day.getMonthValue()) {
      return day;
    }
    LocalDate typed = LocalDate.of(day.getYear(), day.getDayOfMonth(), day.getMonthValue());
    return new ValueFault("swapped-date", typed.toString());
  }

  /** Returns one of the two readings of 1,234 or 1.234, or a fault. */
  Object choose(char mark, Object asDecimal, Object asThousands) {
    if (isOwnPoint(mark)) {
      return asDecimal;
    } else if (jobMark != null) {
      return mark == jobMark ? asDecimal : asThousands;
    } else if (separator != null && separator == (mark == ',' ? ';' : ',')) {
      return asDecimal;
    }
    return mark == (fileMark == null ? '.' : fileMark)
        ? asDecimal
        : new ValueFault("ambiguous-number");
  }

  /** JSON and workbooks hand over their own numbers with a point, whatever their texts use. */
  boolean isOwnPoint(char mark) {
    return separator == null && mark == '.';
  }
}
