package dev.docket.clinic.record;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Calendar arithmetic in whole days. */
public final class Days {
  private Days() {}

  public static int between(LocalDate from, LocalDate to) {
    return (int) (to.toEpochDay() - from.toEpochDay());
  }

  public static LocalDate later(LocalDate day, @Nullable LocalDate other) {
    return other != null && other.isAfter(day) ? other : day;
  }

  public static LocalDate earlier(LocalDate day, @Nullable LocalDate other) {
    return other != null && other.isBefore(day) ? other : day;
  }
}
