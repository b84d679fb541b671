package dev.docket.weightgain.history;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Decimal;
import dev.docket.weightgain.Assessment;
import dev.docket.weightgain.Rating;
import dev.docket.weightgain.Rules;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Warning;
import dev.docket.weightgain.Weight;
import java.math.RoundingMode;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One day's visit, completed from the pregnancy's other records and assessed.
 *
 * @param visit its weight is null when the day has conflicting weights
 * @param previous the rating of the visit before it in this pregnancy
 * @param kgPerWeek the change in weight since that visit
 */
public record Weighing(
    LocalDate date,
    Visit visit,
    Assessment assessment,
    @Nullable Rating previous,
    @Nullable Decimal kgPerWeek) {

  private static final Decimal DAYS_A_WEEK = Decimal.of(7);

  /** Assesses a completed visit, with the warnings that only a history can give. */
  static Assessment assess(Rules rules, Visit visit, boolean preWeightEstimated) {
    Assessment found = rules.assess(visit);
    if (visit.weight() == null) {
      found = found.with(Warning.CONFLICTING_WEIGHTS);
    }
    return preWeightEstimated ? found.with(Warning.ESTIMATED_PRE_WEIGHT) : found;
  }

  /** Reads what {@link #write} added to a row. */
  static Weighing read(Packed row, Rules rules) {
    boolean estimated = row.integer() == 1;
    String previous = row.textOrNull();
    Decimal kgPerWeek = row.decimalOrNull();
    Visit visit = VisitColumns.read(row);
    return new Weighing(
        requireNonNull(visit.date()),
        visit,
        assess(rules, visit, estimated),
        previous == null ? null : Rating.valueOf(previous),
        kgPerWeek);
  }

  /** Adds all but the assessment to a row; that is quicker to make again than to store. */
  Values write(Values row) {
    row.add(has(Warning.ESTIMATED_PRE_WEIGHT) ? 1 : 0)
        .add(previous == null ? null : previous.name(), kgPerWeek);
    return VisitColumns.write(visit, row);
  }

  /** Returns this weighing as the one that comes after {@code earlier}. */
  Weighing after(Weighing earlier) {
    return new Weighing(
        date, visit, assessment, earlier.assessment.rating(), kgPerWeekSince(earlier, 2));
  }

  Weighing with(Warning warning) {
    return new Weighing(date, visit, assessment.with(warning), previous, kgPerWeek);
  }

  /** Returns the weekly change since an earlier day; null if either weight is in doubt. */
  @Nullable Decimal kgPerWeekSince(Weighing earlier, int decimals) {
    Weight then = earlier.visit.weight();
    Weight now = visit.weight();
    if (then == null || now == null) {
      return null;
    }
    Decimal days = Decimal.of(Days.between(earlier.date, date));
    return now.kg()
        .minus(then.kg())
        .times(DAYS_A_WEEK)
        .dividedBy(days, decimals, RoundingMode.HALF_UP);
  }

  boolean has(Warning warning) {
    return assessment.warnings().contains(warning);
  }

  @Nullable String previousWord() {
    return previous == null ? null : previous.kind().name();
  }
}
