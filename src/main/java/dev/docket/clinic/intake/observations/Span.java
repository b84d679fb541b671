package dev.docket.clinic.intake.observations;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.timeline.Ending;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * The days on which a woman counts as pregnant.
 *
 * @param anchor what puts a record in this pregnancy, whenever that record was made
 */
record Span(LocalDate first, LocalDate last, Dating anchor) {

  static Span of(Pregnancy pregnancy) {
    Ending ending = pregnancy.ending();
    Entry datedBy = pregnancy.datingFrom();
    Dating dating = datedBy == null ? null : datedBy.facts().dating();
    Dating anchor =
        dating != null && dating.start() != null
            ? new Dating(null, dating.dueDate(), dating.lmp(), Gestation.UNKNOWN, false)
            : Dating.on(dating == null ? pregnancy.opened() : dating.visitDate());
    return from(pregnancy.opened(), ending == null ? null : ending.lastPrenatalDay(), anchor);
  }

  /** Returns the span that lasts until a day, or else for as long as a pregnancy can. */
  static Span from(LocalDate first, @Nullable LocalDate end, Dating anchor) {
    LocalDate latest = first.plusDays(Gestation.BEYOND_TERM - 1);
    return new Span(first, end != null && end.isBefore(latest) ? end : latest, anchor);
  }

  /** Returns the span of a pregnancy of which only the last day is known. */
  static Span until(LocalDate last) {
    return new Span(last.minusDays(Gestation.TERM), last, Dating.on(last));
  }

  /** Tells whether a known end, and not just the passing of time, closed it before a day. */
  boolean endsBefore(LocalDate day) {
    return last.isBefore(day) && Days.between(first, last) < Gestation.BEYOND_TERM - 1;
  }

  boolean holds(LocalDate day) {
    return distanceTo(day) == 0;
  }

  int distanceTo(LocalDate day) {
    return Math.max(0, Math.max(Days.between(day, first), Days.between(last, day)));
  }
}
