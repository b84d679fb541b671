package dev.docket.clinic.record.timeline;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.WeightCheck;
import dev.docket.core.Decimal;
import dev.docket.weightgain.Assessment;
import dev.docket.weightgain.GainRules;
import dev.docket.weightgain.Rating;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Warning;
import dev.docket.weightgain.Weight;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One day's visit, completed from the pregnancy's other records. It is assessed when first asked,
 * as a night needs the verdicts of only her last two or three.
 */
public final class Weighing {
  /** How far a weight is believed. */
  public enum Trust {
    TRUSTED,
    /** Too far from the expected weight, and no later weighing has settled it. */
    DOUBTED,
    /** It was doubted, and her next weighing did not bear it out. */
    PASSED_OVER,
    /** The day has two different weights. */
    CONFLICTING,
    POSTNATAL
  }

  private static final Decimal DAYS_A_WEEK = Decimal.of(7);

  private final Entry entry;
  private final LocalDate date;
  private final GainRules rules;
  private final List<Decimal> weightsKg;
  private List<Decimal> possibleKg;
  private CompletedVisit completed;
  private Trust trust = Trust.TRUSTED;
  private @Nullable Weighing previous;
  private WeightTrust.@Nullable Doubt doubt;
  private @Nullable Assessment assessment;

  /** Takes the day's records, the best first. */
  Weighing(List<Entry> own, Visit visit, GainRules rules) {
    this.entry = own.get(0);
    this.weightsKg =
        own.size() == 1
            ? List.of(kgOf(entry))
            : own.stream().map(Weighing::kgOf).distinct().sorted().toList();
    this.possibleKg = weightsKg;
    this.date = requireNonNull(visit.date());
    this.rules = rules;
    this.completed = new CompletedVisit(visit, 0);
  }

  public LocalDate date() {
    return date;
  }

  /** Returns the record that gave it; of several for the day, the best. */
  public Entry entry() {
    return entry;
  }

  public Visit visit() {
    return completed.visit();
  }

  public CompletedVisit completed() {
    return completed;
  }

  /** Returns the weight; null if the day has conflicting ones. */
  public @Nullable Decimal kg() {
    Weight weight = visit().weight();
    return weight == null ? null : weight.kg();
  }

  /** Returns the day's weights, of which there are several only if they conflict. */
  public List<Decimal> weightsKg() {
    return weightsKg;
  }

  /** Returns the day's weights, less any that a swap of its tens and units explains away. */
  public List<Decimal> possibleKg() {
    return possibleKg;
  }

  /** Returns the gestational age in days; else {@link Gestation#UNKNOWN}. */
  public int day() {
    return visit().day();
  }

  public Assessment assessment() {
    if (assessment == null) {
      assessment = completed.assess(rules);
    }
    return assessment;
  }

  public boolean has(Warning warning) {
    return assessment().warnings().contains(warning);
  }

  /** Tells whether a nurse has said that this very weight is right. */
  public boolean isConfirmed() {
    WeightCheck check = entry.facts().check();
    return check != null && check.isRight() && check.names(date, kg());
  }

  public Trust trust() {
    return trust;
  }

  /** Returns why the weight is doubted or was passed over; else null. */
  public WeightTrust.@Nullable Doubt doubt() {
    return doubt;
  }

  /** Returns the last trusted visit before it in this pregnancy; null if there is none. */
  public @Nullable Weighing previous() {
    return previous;
  }

  public @Nullable Rating previousRating() {
    return previous == null ? null : previous.assessment().rating();
  }

  /** Returns the weekly change since the last trusted visit before it. */
  public @Nullable Decimal kgPerWeek() {
    Decimal then = previous == null ? null : previous.kg();
    Decimal now = kg();
    if (previous == null || then == null || now == null) {
      return null;
    }
    Decimal days = Decimal.of(Days.between(previous.date, date));
    return now.minus(then).times(DAYS_A_WEEK).dividedBy(days, 2, RoundingMode.HALF_UP);
  }

  // The rest is used only while the pregnancy's weighings are being put together.

  void mark(int mark) {
    completed = completed.with(mark);
  }

  void estimatePreWeight(Weight weight) {
    completed =
        new CompletedVisit(visit().withPreWeight(weight), completed.marks())
            .with(CompletedVisit.ESTIMATED_PRE_WEIGHT);
  }

  void ruleOut(Predicate<Decimal> mistyped) {
    possibleKg = weightsKg.stream().filter(mistyped.negate()).toList();
  }

  private static Decimal kgOf(Entry weighing) {
    return requireNonNull(weighing.visit().weight()).kg();
  }

  void trust(Trust settled) {
    trust = settled;
  }

  void doubt(Trust settled, WeightTrust.Doubt why) {
    trust = settled;
    doubt = why;
    mark(CompletedVisit.DOUBTED);
  }

  void follow(@Nullable Weighing trusted) {
    previous = trusted;
  }
}
