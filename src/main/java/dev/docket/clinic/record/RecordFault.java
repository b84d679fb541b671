package dev.docket.clinic.record;

import dev.docket.core.Decimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What was wrong with a record whose weighing was not stored.
 *
 * @param code the code of its rejection, or {@link #BEFORE_PREGNANCY}
 * @param field the field at fault; empty if the fault is the whole record's
 * @param isWeighing whether the record was meant to give a weight
 * @param date the day of its weighing or call, if that could be read
 * @param kg its weight, if that could be read and is a possible one
 */
public record RecordFault(
    String code,
    String field,
    String value,
    boolean isWeighing,
    @Nullable LocalDate date,
    @Nullable Decimal kg) {

  /** Marks a roster's weighing from before her last period, which is nobody's mistake. */
  public static final String BEFORE_PREGNANCY = "before-pregnancy";

  public boolean isRejection() {
    return !code.equals(BEFORE_PREGNANCY);
  }
}
