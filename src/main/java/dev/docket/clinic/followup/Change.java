package dev.docket.clinic.followup;

import java.util.Locale;

/** How a patient's place compares with the list of the latest earlier night. */
public enum Change {
  NEW,
  WORSE,
  SAME,
  BETTER;

  private final String word = name().toLowerCase(Locale.ROOT);

  /** Returns its name in the output; its label is the listing's message {@code change.WORD}. */
  public String word() {
    return word;
  }
}
