package dev.docket.input.value;

import dev.docket.core.Field;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one file writes what could be read two ways, such as {@code 03/04/2026} and {@code 1,234}. It
 * is immutable.
 *
 * <p>What the job does not say is an open {@link Question}. A cell that needs the answer is not
 * read: its reader returns the question. Whoever holds the file then looks for the first cell that
 * it is {@link #answeredBy}, and reads the cell again with the answer.
 */
public final class FileConventions {
  /** What only another cell of the file can settle. */
  public enum Question {
    DATE_ORDER,
    DECIMAL_MARK
  }

  /** Nothing is known yet. */
  public static final FileConventions NONE =
      new FileConventions(DateStyle.UNKNOWN, NumberStyle.UNKNOWN, new BitSet());

  final DateStyle dates;
  final NumberStyle numbers;
  private final BitSet dateCells;

  private FileConventions(DateStyle dates, NumberStyle numbers, BitSet dateCells) {
    this.dates = dates;
    this.numbers = numbers;
    this.dateCells = dateCells;
  }

  public FileConventions withDateOrder(@Nullable DateOrder order) {
    return with(dates.in(order));
  }

  public FileConventions withTimeZone(@Nullable ZoneId zone) {
    return with(dates.at(zone));
  }

  public FileConventions withDecimalMark(@Nullable Character mark) {
    return with(new NumberStyle(mark, numbers.separator(), null, false));
  }

  /** Returns the conventions of delimited text, whose separator hints at its decimal mark. */
  public FileConventions separatedBy(char separator) {
    return with(
        new NumberStyle(numbers.jobMark(), separator, numbers.fileMark(), numbers.searched()));
  }

  /** Returns the conventions of a workbook that counts its days from 1904. */
  public FileConventions from1904() {
    return with(dates.countingFrom(LocalDate.of(1904, 1, 1)));
  }

  /** Returns the conventions of a sheet's row that has dates, not texts, in these columns. */
  public FileConventions withDateCells(BitSet columns) {
    return new FileConventions(dates, numbers, (BitSet) columns.clone());
  }

  /**
   * Returns the day in a column, or a fault if a spreadsheet probably swapped its day and month.
   *
   * <p>A spreadsheet that expects the month first makes a date of 06/04/2026, and the wrong one. It
   * leaves 13/04/2026 as text, and such a text gives it away.
   */
  public Object unlessSwapped(LocalDate day, int column) {
    if (!dateCells.get(column)
        || dates.jobOrder() != null
        || day.getDayOfMonth() > 12
        || day.getDayOfMonth() == day.getMonthValue()) {
      return day;
    } else if (dates.orderIsOpen()) {
      return Question.DATE_ORDER;
    }
    LocalDate typed = LocalDate.of(day.getYear(), day.getDayOfMonth(), day.getMonthValue());
    return dates.fileOrder() == DateOrder.DMY ? new Fault("swapped-date", typed.toString()) : day;
  }

  public boolean isOpen(Question question) {
    return switch (question) {
      case DATE_ORDER -> dates.orderIsOpen();
      case DECIMAL_MARK -> numbers.jobMark() == null && !numbers.searched();
    };
  }

  /** Returns these conventions with a question answered, if this text of a field answers it. */
  public Optional<FileConventions> answeredBy(Question question, Field<?> field, String text) {
    if (question == Question.DATE_ORDER) {
      DateOrder order = field.type() == Field.Type.DATE ? Dates.clearOrderIn(text) : null;
      return order == null ? Optional.empty() : Optional.of(with(dates.found(order)));
    }
    Character mark =
        switch (field.type()) {
          case DECIMAL, INTEGER, NUMBER_OR_TEXT -> Numbers.clearMarkIn(text);
          case QUANTITY -> Numbers.clearMarkIn(text.substring(0, Numbers.end(text, 0)));
          default -> null;
        };
    boolean answers = mark != null && !numbers.isOwnPoint(mark);
    return answers ? Optional.of(with(numbers.found(mark))) : Optional.empty();
  }

  /** Closes a question that no cell of the file answers. */
  public FileConventions withoutAnswer(Question question) {
    return switch (question) {
      case DATE_ORDER -> with(dates.found(null));
      case DECIMAL_MARK -> with(numbers.found(null));
    };
  }

  /** Returns these conventions with all that a search of the file found for the others. */
  public FileConventions withAnswersOf(FileConventions settled) {
    return new FileConventions(
        settled.dates.searched() ? dates.found(settled.dates.fileOrder()) : dates,
        settled.numbers.searched() ? numbers.found(settled.numbers.fileMark()) : numbers,
        dateCells);
  }

  /** Closes every open question, for reading where there is no file to search. */
  public FileConventions closed() {
    FileConventions closed = this;
    for (Question question : Question.values()) {
      closed = closed.isOpen(question) ? closed.withoutAnswer(question) : closed;
    }
    return closed;
  }

  /** Returns the order of day and month; null if nothing settles it. */
  public @Nullable DateOrder dateOrder(boolean dayFirstHeaders) {
    return dates.order(dayFirstHeaders);
  }

  private FileConventions with(DateStyle other) {
    return new FileConventions(other, numbers, dateCells);
  }

  private FileConventions with(NumberStyle other) {
    return new FileConventions(dates, other, dateCells);
  }
}
