package dev.docket.clinic.intake;

import dev.docket.clinic.intake.ClinicRecord.Measured;
import dev.docket.clinic.intake.ClinicRecord.Row;
import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.shape.observations.Concept;
import dev.docket.clinic.shape.observations.Observation;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes blood pressures of one woman's observations. They are no sign of a pregnancy. */
final class Pressures {
  private Pressures() {}

  /**
   * Returns the half or whole reading that one observation gives; null if it is of another thing.
   */
  static @Nullable BloodPressure read(Observation observation, @Nullable LocalDate day) {
    return switch (observation.concept()) {
      case SYSTOLIC -> BloodPressure.of(observation.pressure(), null, day);
      case DIASTOLIC -> BloodPressure.of(null, observation.pressure(), day);
      case BLOOD_PRESSURE -> BloodPressure.of(observation.pressure(), day);
      default -> null;
    };
  }

  /**
   * Returns the reading that each observation is part of. A day's halves are paired in the order in
   * which they came. If they do not pair off, each stands alone, and may still raise an alarm.
   */
  static Map<Measured, BloodPressure> paired(List<Measured> pressures) {
    Map<Measured, BloodPressure> readings = new LinkedHashMap<>();
    Map<LocalDate, List<Measured>> byDay = new HashMap<>();
    for (Measured one : pressures) {
      readings.put(one, own(one));
      byDay.computeIfAbsent(one.observed().day, day -> new ArrayList<>()).add(one);
    }
    for (List<Measured> day : byDay.values()) {
      List<Measured> upper = only(Concept.SYSTOLIC, day);
      List<Measured> lower = only(Concept.DIASTOLIC, day);
      for (int i = 0; upper.size() == lower.size() && i < upper.size(); i++) {
        BloodPressure first = own(upper.get(i));
        // The halves are written "150/" and "/95".
        BloodPressure whole =
            BloodPressure.of(first.text() + own(lower.get(i)).text().substring(1), first.date());
        readings.put(upper.get(i), whole);
        readings.put(lower.get(i), whole);
      }
    }
    return readings;
  }

  /** The row has no visit date, since a visit could open a pregnancy. */
  static Row rowOf(Measured one, List<String> texts, BloodPressure reading) {
    Row own = one.row();
    return new Row(
        own.position(),
        0,
        own.origin(),
        texts,
        own.warnings(),
        Facts.of(Facts.NO_VISIT),
        null,
        reading,
        null,
        null);
  }

  private static List<Measured> only(Concept concept, List<Measured> all) {
    return all.stream().filter(one -> one.observed().concept == concept).toList();
  }

  private static BloodPressure own(Measured one) {
    return Objects.requireNonNull(one.row().pressure());
  }
}
