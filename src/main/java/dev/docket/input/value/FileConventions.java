package dev.docket.input.value;

import dev.docket.core.Field;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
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
    DECIMAL_MARK,
    /** The order of those of a sheet's dates that are texts, asked by a date cell among them. */
    ORDER_OF_TEXTS;

    /**
     * Returns how many rows to search. Where a spreadsheet has swapped dates, it has left more than
     * half of them as texts, so a sound workbook need not be read twice.
     */
    public long mostRows() {
      return this == ORDER_OF_TEXTS ? 1_000 : Long.MAX_VALUE;
    }
  }

  private record Job(@Nullable DateOrder order, @Nullable Character mark, @Nullable ZoneId zone) {}

  /** What the file's format says. Only delimited text has a separator. */
  private record Format(@Nullable Character separator, LocalDate dayZero, BitSet dateCells) {}

  /** Nothing is known yet. */
  public static final FileConventions NONE =
      new FileConventions(
          new Job(null, null, null),
          new Format(null, LocalDate.of(1899, 12, 30), new BitSet()),
          Map.of());

  private static final Object NO_ANSWER = new Object();

  private final Job job;
  private final Format format;

  /** For each question that is closed, a {@link DateOrder}, a mark or {@link #NO_ANSWER}. */
  private final Map<Question, Object> answers;

  private FileConventions(Job job, Format format, Map<Question, Object> answers) {
    this.job = job;
    this.format = format;
    this.answers = answers;
  }

  public FileConventions withDateOrder(@Nullable DateOrder order) {
    return new FileConventions(new Job(order, job.mark, job.zone), format, answers);
  }

  public FileConventions withDecimalMark(@Nullable Character mark) {
    return new FileConventions(new Job(job.order, mark, job.zone), format, answers);
  }

  public FileConventions withTimeZone(@Nullable ZoneId zone) {
    return new FileConventions(new Job(job.order, job.mark, zone), format, answers);
  }

  /** Returns the conventions of delimited text, whose separator hints at its decimal mark. */
  public FileConventions separatedBy(char separator) {
    return with(new Format(separator, format.dayZero, format.dateCells));
  }

  /** Returns the conventions of a workbook that counts its days from 1904. */
  public FileConventions from1904() {
    return with(new Format(null, LocalDate.of(1904, 1, 1), format.dateCells));
  }

  /** Returns the conventions of a sheet's row that has dates, not texts, in these columns. */
  public FileConventions withDateCells(BitSet columns) {
    return with(new Format(null, format.dayZero, (BitSet) columns.clone()));
  }

  public boolean isOpen(Question question) {
    Object given = question == Question.DECIMAL_MARK ? job.mark : job.order;
    return given == null && !answers.containsKey(question);
  }

  /** Returns these conventions with a question answered, if this text of a field answers it. */
  public Optional<FileConventions> answeredBy(Question question, Field<?> field, String text) {
    boolean asksMark = question == Question.DECIMAL_MARK;
    Object answer =
        switch (field.type()) {
          case DATE -> asksMark ? null : Dates.clearOrderIn(text);
          case DECIMAL, INTEGER, NUMBER_OR_TEXT, QUANTITY ->
              asksMark ? Numbers.clearMarkIn(text) : null;
          default -> null;
        };
    return answer == null || isOwnPoint(answer)
        ? Optional.empty()
        : Optional.of(with(Map.of(question, answer)));
  }

  /** Closes a question that no cell of the file answers. */
  public FileConventions withoutAnswer(Question question) {
    return with(Map.of(question, NO_ANSWER));
  }

  /** Returns these conventions with all that a search of the file found for the others. */
  public FileConventions withAnswersOf(FileConventions settled) {
    return with(settled.answers);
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
    if (job.order != null) {
      return job.order;
    } else if (answers.get(Question.DATE_ORDER) instanceof DateOrder order) {
      return order;
    }
    return dayFirstHeaders ? DateOrder.DMY : null;
  }

  /**
   * Returns the day in a column, or a fault if a spreadsheet probably swapped its day and month.
   *
   * <p>A spreadsheet that expects the month first makes a date of 06/04/2026, and the wrong one. It
   * leaves 13/04/2026 as text, and such a text gives it away.
   */
  public Object unlessSwapped(LocalDate day, int column) {
    if (!format.dateCells.get(column)
        || day.getDayOfMonth() > 12
        || day.getDayOfMonth() == day.getMonthValue()) {
      return day;
    } else if (isOpen(Question.ORDER_OF_TEXTS)) {
      return Question.ORDER_OF_TEXTS;
    }
    LocalDate typed = LocalDate.of(day.getYear(), day.getDayOfMonth(), day.getMonthValue());
    boolean swapped = answers.get(Question.ORDER_OF_TEXTS) == DateOrder.DMY;
    return swapped ? new ValueFault("swapped-date", typed.toString()) : day;
  }

  /** Returns the zone in which an instant falls on a day; null to take the day as written. */
  @Nullable ZoneId zone() {
    return job.zone;
  }

  /** Returns the day that a spreadsheet's day numbers count from. */
  LocalDate dayZero() {
    return format.dayZero;
  }

  /** Returns one of the two readings of 1,234 or 1.234, or a question or a fault. */
  Object choose(char mark, Object asDecimal, Object asThousands) {
    if (isOwnPoint(mark)) {
      return asDecimal;
    } else if (job.mark != null) {
      return mark == job.mark ? asDecimal : asThousands;
    } else if (format.separator != null && format.separator == (mark == ',' ? ';' : ',')) {
      return asDecimal;
    } else if (isOpen(Question.DECIMAL_MARK)) {
      return Question.DECIMAL_MARK;
    }
    char usual = answers.get(Question.DECIMAL_MARK) instanceof Character found ? found : '.';
    return mark == usual ? asDecimal : new ValueFault("ambiguous-number");
  }

  /** JSON and workbooks hand over their own numbers with a point, whatever their texts use. */
  private boolean isOwnPoint(Object mark) {
    return format.separator == null && mark.equals('.');
  }

  private FileConventions with(Format other) {
    return new FileConventions(job, other, answers);
  }

  private FileConventions with(Map<Question, Object> more) {
    Map<Question, Object> all = new EnumMap<>(Question.class);
    all.putAll(answers);
    all.putAll(more);
    return new FileConventions(job, format, all);
  }
}
