package dev.docket.clinic.shape.observations;

import dev.docket.core.Field;
import dev.docket.weightgain.Fields;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an observation is of. */
public enum Concept {
  WEIGHT(Fields.WEIGHT),
  /** A weighing that is also the last day of the pregnancy. */
  DELIVERY_WEIGHT(Fields.WEIGHT),
  HEIGHT(Fields.HEIGHT),
  PRE_WEIGHT(Fields.PRE_WEIGHT),
  LMP(Fields.LMP),
  DUE_DATE(Fields.DUE_DATE),
  WEEKS(Fields.WEEKS),
  /** A gestational age in days, or the days that go with the same day's weeks. */
  DAYS(Fields.DAYS),
  FETUSES(Fields.FETUSES),
  END_DATE(Fields.END_DATE),
  /** Who the patient is: her birth date, and the columns that a job keeps. */
  PERSON(Fields.BIRTH_DATE),
  /** A patient whom the job's {@code where} leaves out. */
  EXCLUDED_PERSON(null),
  /** Whether she is pregnant. Its value makes it one of the next two. */
  STATUS(null),
  /** She is pregnant on its day, and until its end date if it has one. */
  PREGNANT(null),
  NOT_PREGNANT(null),
  /** A version of a resource that withdraws its earlier ones. */
  WITHDRAWN(null);

  private final @Nullable Field<?> field;

  Concept(@Nullable Field<?> field) {
    this.field = field;
  }

  /** Returns the name of the weight-gain field that holds its value; empty if it has none. */
  public String field() {
    return field == null ? "" : field.name();
  }

  /** Returns that field, for a concept that has one. */
  Field<?> valueField() {
    return Objects.requireNonNull(field);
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
