package dev.docket.clinic.shape.observations;

import dev.docket.core.Field;
import dev.docket.weightgain.Fields;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What an observation is of. */
public enum Concept {
  WEIGHT,
  /** A weighing that is also the last day of the pregnancy. */
  DELIVERY_WEIGHT,
  HEIGHT,
  PRE_WEIGHT,
  LMP,
  DUE_DATE,
  ULTRASOUND_DUE_DATE,
  /** A due date that was worked out from the last period. */
  PERIOD_DUE_DATE,
  WEEKS,
  /** A gestational age in days, or the days that go with the same day's weeks. */
  DAYS,
  FETUSES,
  END_DATE,
  SYSTOLIC,
  DIASTOLIC,
  /** Both numbers in one text, such as 150/95. */
  BLOOD_PRESSURE,
  /** Who the patient is: her birth date, and the columns that a job keeps. */
  PERSON,
  /** A patient whom the job's {@code where} leaves out. */
  EXCLUDED_PERSON,
  /** Whether she is pregnant. Its value makes it one of the next two. */
  STATUS,
  /** She is pregnant on its day, and until its end date if it has one. */
  PREGNANT,
  NOT_PREGNANT,
  /** A diagnosis of a twin pregnancy. */
  TWINS,
  /** Why her antenatal record was closed. Its value may make it one of the next two. */
  CLOSING,
  BIRTH,
  LOSS,
  DEATH,
  /** A diagnosis of a pregnancy that is over, with no end date. Its day is the onset. */
  RESOLVED,
  /** A version of a resource that withdraws its earlier ones. */
  WITHDRAWN;

  /** A measurement's name is put together on each call, and every observation needs it. */
  private static final Map<Concept, String> NAMES =
      Arrays.stream(values())
          .filter(concept -> concept.heldIn() != null)
          .collect(Collectors.toMap(concept -> concept, concept -> concept.valueField().name()));

  /** Returns the name of the weight-gain field that holds its value; empty if it has none. */
  public String field() {
    return NAMES.getOrDefault(this, "");
  }

  /** Returns that field, for a concept that has one. */
  Field<?> valueField() {
    return Objects.requireNonNull(heldIn());
  }

  private @Nullable Field<?> heldIn() {
    return switch (this) {
      case WEIGHT, DELIVERY_WEIGHT -> Fields.WEIGHT;
      case HEIGHT -> Fields.HEIGHT;
      case PRE_WEIGHT -> Fields.PRE_WEIGHT;
      case LMP -> Fields.LMP;
      case DUE_DATE, PERIOD_DUE_DATE -> Fields.DUE_DATE;
      case ULTRASOUND_DUE_DATE -> Fields.ULTRASOUND_DUE_DATE;
      case WEEKS -> Fields.WEEKS;
      case DAYS -> Fields.DAYS;
      case FETUSES -> Fields.FETUSES;
      case END_DATE -> Fields.END_DATE;
      case PERSON -> Fields.BIRTH_DATE;
      case SYSTOLIC, DIASTOLIC, BLOOD_PRESSURE -> null;
      case TWINS, CLOSING, BIRTH, LOSS, DEATH, RESOLVED -> null;
      case EXCLUDED_PERSON, STATUS, PREGNANT, NOT_PREGNANT, WITHDRAWN -> null;
    };
  }

  public boolean isPerson() {
    return this == PERSON || this == EXCLUDED_PERSON;
  }

  public boolean isPressure() {
    return this == SYSTOLIC || this == DIASTOLIC || this == BLOOD_PRESSURE;
  }

  /** Tells whether it says that a pregnancy is over, and has no value but its day. */
  public boolean isEnding() {
    return this == BIRTH
        || this == LOSS
        || this == DEATH
        || this == RESOLVED
        || this == NOT_PREGNANT;
  }

  public boolean isDueDate() {
    return this == DUE_DATE || this == ULTRASOUND_DUE_DATE || this == PERIOD_DUE_DATE;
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

  boolean isHeldBy(Field<?> other) {
    return field().equals(other.name());
  }
}
