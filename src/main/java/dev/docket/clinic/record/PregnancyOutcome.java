package dev.docket.clinic.record;

import java.util.Locale;

/** How a pregnancy ended, as far as the clinic is concerned. Histories store the word. */
public enum PregnancyOutcome {
  BIRTH,
  LOSS,
  MOVED,
  DEATH,
  /** It has not ended: an earlier record that said so was wrong. */
  ONGOING,
  /** It has ended, and no record says how. */
  UNKNOWN;

  /** Returns its name in files. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
