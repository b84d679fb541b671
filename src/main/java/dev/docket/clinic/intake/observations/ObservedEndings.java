package dev.docket.clinic.intake.observations;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.timeline.Pregnancies;
import dev.docket.clinic.shape.observations.Concept;
import dev.docket.weightgain.Dating;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Finds the pregnancy that each of one woman's endings is of. An ending took place between its day
 * and its end date, which differ if its date is partial. Only a pregnancy's first ending counts.
 *
 * @param spans her pregnancies, before these endings cut them short
 */
record ObservedEndings(List<Observed> observations, Spans spans, LocalDate today) {

  void place() {
    List<Observed> endings =
        observations.stream()
            .filter(each -> each.concept.isEnding() && each.isSound())
            .sorted(Comparator.comparing(ObservedEndings::latestDay))
            .toList();
    Set<Span> ended = new HashSet<>();
    for (Observed each : endings) {
      LocalDate last = Days.earlier(today, latestDay(each));
      Span span = spans.lastBy(last);
      each.role = Role.OUTSIDE_PREGNANCY;
      if (span == null
          || Days.between(span.first(), Objects.requireNonNullElse(each.day, span.first()))
              >= Pregnancies.LATEST_END_DAYS) {
        // A later night may bring the pregnancy that it ended. A stranger's death is not stored.
        if (each.day != null
            && (each.concept == Concept.DEATH
                ? !spans.isEmpty()
                : each.concept == Concept.BIRTH || each.concept == Concept.LOSS)) {
          each.use();
          each.visit = Facts.NO_VISIT.withEnd(each.day);
        }
      } else if (each.day == null || each.day.isBefore(span.first())) {
        each.use();
        each.isUnplaced = each.concept != Concept.DEATH;
        each.visit = Facts.NO_VISIT.with(span.anchor());
      } else if (each.concept == Concept.NOT_PREGNANT
          && (cameTooSoon(each.day, span) || isDatedAfter(each.day, span))) {
        each.role = Role.OUTSIDE_PREGNANCY;
      } else if (each.concept != Concept.DEATH
          && (!ended.add(span) || (span.endsBefore(each.day) && !isEvent(each)))) {
        each.role = Role.REPLACED;
      } else {
        each.use();
        each.visit =
            switch (each.concept) {
              case RESOLVED -> Facts.NO_VISIT.with(Dating.on(each.day));
              case NOT_PREGNANT -> Facts.NO_VISIT.withEnd(last.minusDays(1));
              default -> Facts.NO_VISIT.withEnd(last);
            };
      }
    }
  }

  /** Tells whether it is a birth or a loss on a known day. */
  static boolean isEvent(Observed each) {
    return (each.concept == Concept.BIRTH || each.concept == Concept.LOSS)
        && latestDay(each).equals(each.day);
  }

  /** "Not pregnant" ends nothing if the pregnancy was found only afterwards. */
  private boolean cameTooSoon(LocalDate day, Span span) {
    LocalDate found =
        observations.stream()
            .filter(each -> each.isSign() && !each.concept.isEnding())
            .map(each -> each.day)
            .filter(Objects::nonNull)
            .filter(span::holds)
            .min(Comparator.naturalOrder())
            .orElse(LocalDate.MIN);
    return !found.isBefore(day)
        || (span.anchor().start() != null
            && Days.between(span.first(), day) < Pregnancies.FIRST_TEST_DAY);
  }

  /** Nor does it if a later gestational age shows that the same pregnancy went on. */
  private boolean isDatedAfter(LocalDate day, Span span) {
    return observations.stream()
        .filter(each -> each.isAge() && each.role == Role.RECORD)
        .map(each -> each.day)
        .anyMatch(
            dated -> dated != null && dated.isAfter(day) && span.equals(spans.holding(dated)));
  }

  private static LocalDate latestDay(Observed each) {
    return Objects.requireNonNullElse(each.visit.endDate(), LocalDate.MAX);
  }
}
