package dev.docket.clinic.intake.observations;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.timeline.Pregnancies;
import dev.docket.clinic.shape.observations.Concept;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Measurements;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Places one woman's heights, weights before and counts of fetuses. Each holds for a whole
 * pregnancy, and may have been recorded long before or after it.
 *
 * @param today a value that was recorded later than this is placed as if it had no day
 */
record LastingValues(List<Observed> observations, Spans spans, LocalDate today) {

  void place() {
    for (Concept concept : List.of(Concept.HEIGHT, Concept.PRE_WEIGHT, Concept.FETUSES)) {
      Map<Span, List<Observed>> bySpan = new HashMap<>();
      for (Observed each : observations) {
        Span span = each.concept == concept ? spans.nearest(each.day) : null;
        if (span != null && (concept == Concept.HEIGHT || !isLongBefore(each, span))) {
          bySpan.computeIfAbsent(span, key -> new ArrayList<>()).add(each);
        }
      }
      bySpan.forEach(this::useNearest);
    }
    handHeightsToWeighings();
  }

  /**
   * Uses the values that were recorded during a pregnancy. If there are none, it uses the nearest
   * in time, so a height from her childhood serves only if there is no other.
   */
  private void useNearest(Span span, List<Observed> values) {
    int nearest = Integer.MAX_VALUE;
    int nearestSound = Integer.MAX_VALUE;
    for (Observed each : values) {
      nearest = Math.min(nearest, distance(each, span));
      nearestSound = each.isSound() ? Math.min(nearestSound, distance(each, span)) : nearestSound;
    }
    for (Observed each : values) {
      if (distance(each, span) == (each.isSound() ? nearestSound : nearest)) {
        each.use();
        if (each.day != null && span.holds(each.day) && !each.day.isAfter(today)) {
          each.placeOn(each.day, Gestation.UNKNOWN, false);
        } else {
          each.visit = each.visit.with(span.anchor());
        }
      }
    }
  }

  /**
   * A height is part of the same day's weighing, as it would be in one row. Her only height, if it
   * is in feet or inches, is part of them all, since it casts doubt on a weight with no unit.
   */
  private void handHeightsToWeighings() {
    List<Observed> heights =
        observations.stream()
            .filter(each -> each.concept == Concept.HEIGHT && each.role == Role.RECORD)
            .toList();
    Map<LocalDate, List<Observed>> byDay = new HashMap<>();
    heights.forEach(each -> byDay.computeIfAbsent(each.day, day -> new ArrayList<>()).add(each));
    List<Observed> everyDay =
        agree(heights) && Measurements.isImperial(heights.get(0).height) ? heights : List.of();
    for (Observed each : observations) {
      List<Observed> own = byDay.getOrDefault(each.day, everyDay);
      if (each.role == Role.WEIGHING && each.height == null && agree(own)) {
        each.takeHeightOf(own.get(0));
      }
    }
  }

  private static boolean agree(List<Observed> heights) {
    return heights.stream().map(each -> each.height).distinct().count() == 1;
  }

  private static boolean isLongBefore(Observed each, Span span) {
    return each.day != null && Days.between(each.day, span.first()) > Pregnancies.LATEST_END_DAYS;
  }

  /** A value with no day ranks just after those recorded during the pregnancy. */
  private static int distance(Observed each, Span span) {
    return each.day == null ? 1 : span.distanceTo(each.day);
  }
}
