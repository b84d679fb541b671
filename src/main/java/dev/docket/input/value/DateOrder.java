package dev.docket.input.value;

import java.util.Locale;

/** Whether {@code 03/04/2026} has its day or its month first. */
public enum DateOrder {
  DMY,
  MDY;

  /** Returns its name in a job. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
