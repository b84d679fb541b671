package dev.docket.weightgain.history;

import java.time.LocalDate;

/** Calendar arithmetic in whole days. */
final class Days {
  private Days() {}

  static int between(LocalDate from, LocalDate to) {
    return (int) (to.toEpochDay() - from.toEpochDay());
  }
}
