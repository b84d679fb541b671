package dev.docket.clinic.intake.observations;

import java.util.Locale;

/** What becomes of an observation, once all of its patient's are known. */
public enum Role {
  /** It is a weighing inside a pregnancy, and gets a verdict. */
  WEIGHING,
  /** It is one of a pregnancy's records: it lends its value, and a history stores it. */
  RECORD,

  // These are context.
  /** It has been added to another record, as a birth date is to each of hers. */
  LENDS,
  REPLACED,
  WITHDRAWN,
  OUTSIDE_PREGNANCY,
  NO_PREGNANCY,
  CHILD,
  FILTERED_OUT,

  // These are rejected.
  FAULTY,
  TWO_PEOPLE,
  TOO_MANY_OBSERVATIONS;

  /** Returns the code of its message. */
  public String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
