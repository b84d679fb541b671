package dev.docket.clinic.shape.wide;

import dev.docket.weightgain.Fields;
import java.util.Set;

/**
 * One column of a wide sheet.
 *
 * @param group the number or heading of its group; empty if it holds for the whole row
 * @param name what it would be called in a table with one visit a row
 * @param field the field that this name feeds; empty if none
 * @param byWeek whether its group's number is a week of pregnancy, as in {@code weight_wk20}
 */
record WideColumn(String group, String name, String field, boolean byWeek) {
  static final String WEIGHT = Fields.WEIGHT.name();
  static final String DATE = Fields.VISIT_DATE.name();
  static final String WEEKS = Fields.WEEKS.name();

  /**
   * Stands for the field of a column that is only called "Visit 1". It is a date if no other is.
   */
  static final String BARE_VISIT = "visit";

  private static final Set<String> DATING = Set.of(DATE, BARE_VISIT, WEEKS, Fields.DAYS.name());

  WideColumn inGroup(String other) {
    return new WideColumn(other, name, field, byWeek);
  }

  boolean isShared() {
    return group.isEmpty();
  }

  boolean isWeight() {
    return field.equals(WEIGHT);
  }

  /** Only a job with a history has these fields. */
  boolean isPressure() {
    return Set.of("blood_pressure", "systolic", "diastolic").contains(field);
  }

  boolean isDays() {
    return field.equals(Fields.DAYS.name());
  }

  /** Tells whether it says when a visit took place. */
  boolean isDating() {
    return DATING.contains(field);
  }

  /** Tells whether its value is true of one visit only, unlike a height or a due date. */
  boolean isOfOneVisit() {
    return isWeight() || isDating() || isPressure() || field.equals("blood_pressure_date");
  }
}
