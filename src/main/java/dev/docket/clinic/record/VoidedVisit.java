package dev.docket.clinic.record;

import dev.docket.core.Decimal;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.List;

/**
 * A visit that someone withdrew with {@code docket void}.
 *
 * @param weightsKg the weights that stay withdrawn however often they are sent again
 * @param afterRun the number of the last run before it was withdrawn
 */
public record VoidedVisit(LocalDate date, List<Decimal> weightsKg, int afterRun) {
  /** Tells whether it withdraws an entry: that weight, or one that it had already replaced. */
  public boolean covers(Entry entry) {
    Weight weight = entry.visit().weight();
    return weight != null
        && date.equals(entry.date())
        && (weightsKg.contains(weight.kg()) || entry.since(Value.WEIGHT).isBy(afterRun));
  }
}
