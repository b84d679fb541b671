package dev.docket.clinic.intake.observations;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.timeline.Pregnancies;
import dev.docket.clinic.shape.observations.Concept;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * When one woman was pregnant. Her dated pregnancies come first. Where there is none, a diagnosis,
 * a delivery or a weight before the pregnancy still shows that there was one.
 */
final class Spans {
  /** A record made this shortly before a pregnancy opened is of that pregnancy. */
  private static final int DAYS_EARLY = 8 * 7;

  private final List<Span> spans = new ArrayList<>();

  Spans(Pregnancies pregnancies, List<Observed> observations) {
    pregnancies.all().forEach(pregnancy -> spans.add(Span.of(pregnancy)));
    NavigableSet<LocalDate> pregnant = new TreeSet<>();
    NavigableSet<LocalDate> ends = new TreeSet<>();
    NavigableSet<LocalDate> lastDays = new TreeSet<>();
    for (Observed each : observations) {
      LocalDate end = each.visit.endDate();
      if (end != null && (!each.concept.isEnding() || each.role == Role.RECORD)) {
        lastDays.add(end);
        if (!each.concept.isEnding() || each.concept == Concept.BIRTH) {
          ends.add(end);
        }
      }
      if (each.day != null
          && each.isSound()
          && (each.concept == Concept.PREGNANT || each.concept == Concept.RESOLVED)) {
        pregnant.add(each.day);
      }
    }
    for (LocalDate day : pregnant) {
      LocalDate last = lastDays.ceiling(day);
      Span span = Span.from(day, last, Dating.on(day));
      Span next = firstAfter(day);
      boolean isOfNext =
          next != null && next.distanceTo(day) <= DAYS_EARLY && span.holds(next.first());
      if (holding(day) == null && !isOfNext) {
        spans.add(span);
      }
    }
    for (LocalDate end : ends) {
      Span before = lastBy(end);
      if (before == null || Days.between(before.first(), end) >= Pregnancies.LATEST_END_DAYS) {
        spans.add(Span.until(end));
      }
    }
    if (spans.isEmpty()) {
      addByWeighings(observations);
    }
    for (Observed each : observations) {
      LocalDate end = each.concept == Concept.RESOLVED ? each.day : each.visit.endDate();
      if (end != null && each.concept.isEnding() && each.role == Role.RECORD && !each.isUnplaced) {
        spans.replaceAll(
            span ->
                span.holds(end) && span.equals(lastBy(end))
                    ? new Span(span.first(), end, span.anchor())
                    : span);
      }
    }
  }

  /** A sign that gives no day of the pregnancy points to that of her latest weighing near it. */
  private void addByWeighings(List<Observed> observations) {
    NavigableSet<LocalDate> weighed = new TreeSet<>();
    for (Observed each : observations) {
      if (each.concept.isWeighing() && each.day != null) {
        weighed.add(each.day);
      }
    }
    for (Observed each : observations) {
      boolean sign =
          each.concept == Concept.PREGNANT
              || each.visit.preWeight() != null
              || each.visit.fetuses() != null;
      LocalDate day = each.day;
      LocalDate last = weighed.floor(day == null ? LocalDate.MAX : day.plusDays(Gestation.TERM));
      if (sign && last != null && holding(last) == null) {
        if (day == null || Days.between(last, day) <= Pregnancies.LATEST_END_DAYS) {
          spans.add(Span.until(last));
        }
      }
    }
  }

  boolean isEmpty() {
    return spans.isEmpty();
  }

  /** Returns the span that holds a day; of two, the later. */
  @Nullable Span holding(LocalDate day) {
    Span found = null;
    for (Span span : spans) {
      found =
          span.holds(day) && (found == null || span.first().isAfter(found.first())) ? span : found;
    }
    return found;
  }

  /**
   * Returns the pregnancy that a lasting value is of, by the day on which it was recorded. That is
   * the one under way or about to open, else the last one before, else the first one after.
   */
  @Nullable Span nearest(@Nullable LocalDate day) {
    if (day == null) {
      return lastBy(LocalDate.MAX);
    }
    Span found = holding(day);
    Span next = firstAfter(day);
    if (found == null && (next == null || next.distanceTo(day) > DAYS_EARLY)) {
      found = lastBy(day);
    }
    return found != null ? found : next;
  }

  @Nullable Span lastBy(LocalDate day) {
    return spans.stream()
        .filter(span -> !span.first().isAfter(day))
        .max(Comparator.comparing(Span::first))
        .orElse(null);
  }

  private @Nullable Span firstAfter(LocalDate day) {
    return spans.stream()
        .filter(span -> span.first().isAfter(day))
        .min(Comparator.comparing(Span::first))
        .orElse(null);
  }
}
