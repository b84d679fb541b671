package dev.docket.clinic.intake.observations;

import dev.docket.core.Decimal;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Copies a visit with one value changed. */
final class VisitCopies {
  private VisitCopies() {}

  static Visit withHeight(Visit visit, @Nullable Decimal metres) {
    return copy(visit, metres, visit.weight(), visit.birthDate());
  }

  static Visit withWeight(Visit visit, @Nullable Weight weight) {
    return copy(visit, visit.heightM(), weight, visit.birthDate());
  }

  static Visit withBirthDate(Visit visit, @Nullable LocalDate born) {
    return copy(visit, visit.heightM(), visit.weight(), born);
  }

  private static Visit copy(
      Visit visit, @Nullable Decimal metres, @Nullable Weight weight, @Nullable LocalDate born) {
    return new Visit(
        metres,
        visit.preWeight(),
        weight,
        visit.dating(),
        visit.endDate(),
        visit.fetuses(),
        visit.age(),
        born);
  }
}
