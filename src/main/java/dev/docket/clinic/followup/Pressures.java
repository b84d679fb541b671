package dev.docket.clinic.followup;

import static dev.docket.messages.Bundles.FOLLOW_UP;

import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.StoredPressure;
import dev.docket.core.Message;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The reasons that a patient's blood pressures give. Any reading can raise an alarm, but only a
 * whole one with a date can end it.
 */
final class Pressures {
  /** Puts a severe pressure above a high one, and that above any alarm of weight. */
  private static final int URGENCY_A_GRADE = 10_000;

  private final Thresholds limits;
  private final List<StoredPressure> readings = new ArrayList<>();
  private LocalDate lastSoundDay = LocalDate.MIN;

  /** Takes her readings between two days, both included. */
  Pressures(Thresholds limits, Patient patient, LocalDate from, LocalDate to) {
    this.limits = limits;
    for (StoredPressure one : patient.pressures()) {
      if (!one.day().isBefore(from) && !one.day().isAfter(to)) {
        readings.add(one);
        if (!isFaulty(one) && one.reading().date() != null) {
          lastSoundDay = Days.later(lastSoundDay, one.day());
        }
      }
    }
  }

  /** Returns the highest reading that no sound one of a later day has replaced; else null. */
  @Nullable BloodPressure latest() {
    return current()
        .map(StoredPressure::reading)
        .max(Comparator.comparingInt(this::urgency).thenComparing(BloodPressure::text))
        .orElse(null);
  }

  /** Adds an alarm before all her other reasons, and a faulty reading at its own priority. */
  void add(List<Reason> reasons) {
    BloodPressure latest = latest();
    if (latest != null && grade(latest) > 0) {
      Reason.Kind kind =
          grade(latest) > 1 ? Reason.Kind.SEVERE_PRESSURE : Reason.Kind.HIGH_PRESSURE;
      reasons.add(0, kind.because(urgency(latest), latest.text(), when(latest)));
    }
    Optional<StoredPressure> faulty =
        current().filter(one -> isFaulty(one) && !isRetyped(one)).findFirst();
    if (faulty.isPresent()) {
      BloodPressure reading = faulty.get().reading();
      reasons.add(
          (int) reasons.stream().filter(Reason::isPressing).count(),
          Reason.Kind.UNUSABLE_PRESSURE.because(0, reading.text(), when(reading)));
    }
  }

  private Stream<StoredPressure> current() {
    return readings.stream().filter(one -> !one.day().isBefore(lastSoundDay));
  }

  /**
   * Tells whether a later run brought a good reading for its day, or its text with another date.
   */
  private boolean isRetyped(StoredPressure faulty) {
    return readings.stream()
        .filter(one -> !isFaulty(one) && one.firstRun().isAfter(faulty.firstRun()))
        .anyMatch(
            one ->
                !one.day().isBefore(faulty.day())
                    || one.reading().text().equals(faulty.reading().text()));
  }

  private static boolean isFaulty(StoredPressure one) {
    return !one.reading().isWhole() || one.isPremature();
  }

  /** Returns 2 for a severe pressure, 1 for a high one, and else 0. */
  private int grade(BloodPressure reading) {
    if (reading.systolic() >= limits.severeSystolic
        || reading.diastolic() >= limits.severeDiastolic) {
      return 2;
    }
    return reading.systolic() >= limits.highSystolic || reading.diastolic() >= limits.highDiastolic
        ? 1
        : 0;
  }

  private int urgency(BloodPressure reading) {
    return grade(reading) * URGENCY_A_GRADE + reading.systolic() + reading.diastolic();
  }

  private static Message when(BloodPressure reading) {
    return reading.date() == null
        ? FOLLOW_UP.get("on-no-day")
        : FOLLOW_UP.get("on-day", reading.date());
  }
}
