package dev.docket.clinic.record.timeline;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.PregnancyOutcome;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * How a pregnancy ended.
 *
 * @param day the day by which it was over; {@code basis} says what day that is
 * @param outcome null if the records give only a date
 * @param lastPrenatalDay a weighing after this day is postnatal
 * @param weighedSince the day of a roster's weighing that puts an undated outcome in doubt
 * @param from the entry that says so
 */
public record Ending(
    LocalDate day,
    Basis basis,
    @Nullable PregnancyOutcome outcome,
    LocalDate lastPrenatalDay,
    @Nullable LocalDate weighedSince,
    Entry from) {

  /** What the day of an ending is. */
  public enum Basis {
    /** Its {@code end_date}. */
    END_DATE,
    /** The day of her first known postnatal consultation, so the birth was before it. */
    POSTNATAL_DATE,
    /** The day on which an outcome with no date was noted. */
    NOTED
  }
}
