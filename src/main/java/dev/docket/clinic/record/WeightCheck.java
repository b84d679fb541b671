package dev.docket.clinic.record;

import dev.docket.core.Decimal;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A nurse's word that one weighing is right or wrong.
 *
 * @param date null for a rejected weighing whose day could not be read
 * @param kg null for a rejected weighing with no possible weight, or a day with several
 */
public record WeightCheck(@Nullable LocalDate date, @Nullable Decimal kg, boolean isRight) {
  /** Tells whether it is about this day and weight. A weight in pounds is shown rounded. */
  public boolean names(@Nullable LocalDate day, @Nullable Decimal weight) {
    return Objects.equals(date, day)
        && (kg == null || (weight != null && kg.round(2).equals(weight.round(2))));
  }

  public boolean names(Entry entry) {
    Weight weight = entry.visit().weight();
    return weight != null && names(entry.date(), weight.kg());
  }
}
