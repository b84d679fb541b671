package dev.docket.clinic.intake.observations;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.timeline.Pregnancies;
import dev.docket.clinic.shape.observations.Concept;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Tells which of a woman's last periods began a pregnancy. Any check-up may note one. */
final class LastPeriods {
  private final NavigableSet<LocalDate> periods = new TreeSet<>();
  private final List<LocalDate> starts = new ArrayList<>();

  LastPeriods(List<Observed> observations, List<Entry> known) {
    for (Observed each : observations) {
      if (each.dating().lmp() != null) {
        periods.add(each.dating().lmp());
      }
    }
    for (Observed each : observations) {
      if (each.isSign()) {
        LocalDate end = each.visit.endDate();
        addSign(
            Facts.of(each.visit).start(),
            each.day == null || each.concept == Concept.END_DATE ? end : each.day);
      }
    }
    for (Entry entry : known) {
      if (entry.start() != null || entry.date() != null || entry.visit().preWeight() != null) {
        addSign(entry.start(), entry.date());
      }
    }
  }

  /** A sign that dates nothing is of her latest period before it. */
  private void addSign(@Nullable LocalDate start, @Nullable LocalDate day) {
    LocalDate period = periods.floor(day == null ? LocalDate.MAX : day);
    if (start != null) {
      starts.add(start);
    } else if (period != null
        && (day == null || Days.between(period, day) < Pregnancies.LATEST_END_DAYS)) {
      starts.add(period);
    }
  }

  boolean beganPregnancy(LocalDate period) {
    return starts.stream().anyMatch(start -> Pregnancies.isNear(start, period));
  }
}
