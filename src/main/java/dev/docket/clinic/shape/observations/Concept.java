package dev.docket.clinic.shape.observations;

import java.util.Locale;

/** What an observation is of. */
public enum Concept {
  WEIGHT("weight_kg"),
  /** A weighing that is also the last day of the pregnancy. */
  DELIVERY_WEIGHT("weight_kg"),
  HEIGHT("height_m"),
  PRE_WEIGHT("pre_weight_kg"),
  LMP("lmp"),
  DUE_DATE("due_date"),
  WEEKS("weeks"),
  /** A gestational age in days, or the days that go with the same day's weeks. */
  DAYS("days"),
  FETUSES("fetuses"),
  END_DATE("end_date"),
  /** Who the patient is: her birth date, and the columns that a job keeps. */
  PERSON("birth_date"),
  /** A patient whom the job's {@code where} leaves out. */
  EXCLUDED_PERSON(""),
  /** Whether she is pregnant. Its value makes it one of the next two. */
  STATUS(""),
  /** She is pregnant on its day, and until its end date if it has one. */
  PREGNANT(""),
  NOT_PREGNANT(""),
  /** A version of a resource that withdraws its earlier ones. */
  WITHDRAWN("");

  private final String field;

  Concept(String field) {
    this.field = field;
  }

  /** Returns the name of the weight-gain field that holds its value; empty if it has none. */
  public String field() {
    return field;
  }

  public boolean isWeighing() {
    return this == WEIGHT || this == DELIVERY_WEIGHT;
  }

  /** Tells whether its value means nothing without the day on which it was observed. */
  public boolean needsDay() {
    return isWeighing() || this == WEEKS || this == DAYS;
  }

  boolean isBodyMeasure() {
    return isWeighing() || this == HEIGHT || this == PRE_WEIGHT;
  }

  /** Returns the section of {@code vocabulary.txt} that has its codes. */
  String section() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
