package dev.docket.clinic.record;

import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A blood pressure in a patient's history, with the run that first read it. */
public record StoredPressure(BloodPressure reading, Run firstRun) {
  /** Returns its date, or the night of its arrival if it has no date that can be true. */
  public LocalDate day() {
    return Days.earlier(firstRun.asOf(), reading.date());
  }

  /** Tells whether it is dated after the night of its arrival. */
  public boolean isPremature() {
    return reading.date() != null && reading.date().isAfter(firstRun.asOf());
  }

  /** Keeps each reading's first arrival, unless it came too early and has since come again. */
  public static List<StoredPressure> distinct(List<StoredPressure> pressures) {
    Map<BloodPressure, StoredPressure> kept = new LinkedHashMap<>();
    for (StoredPressure pressure : pressures) {
      kept.merge(
          pressure.reading,
          pressure,
          (first, again) -> first.isPremature() && !again.isPremature() ? again : first);
    }
    return List.copyOf(kept.values());
  }
}
