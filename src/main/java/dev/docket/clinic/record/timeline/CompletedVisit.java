package dev.docket.clinic.record.timeline;

import dev.docket.weightgain.Assessment;
import dev.docket.weightgain.GainRules;
import dev.docket.weightgain.Rating;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Warning;

/**
 * A visit with all that it borrowed, ready to be judged.
 *
 * @param visit its weight is null when the day has conflicting weights
 * @param marks the sum of those constants of this class that apply to it
 */
public record CompletedVisit(Visit visit, int marks) {
  /** Her weight before the pregnancy is not on record, and an early weight stands in for it. */
  public static final int ESTIMATED_PRE_WEIGHT = 1;

  /** This is the weighing that stands in. */
  public static final int STANDS_IN = 2;

  public static final int DOUBTED = 4;
  public static final int CONFLICTING_HEIGHTS = 8;

  /** The record at hand gave another weight, which a newer one has replaced. */
  public static final int CORRECTED = 16;

  public boolean has(int mark) {
    return (marks & mark) != 0;
  }

  public CompletedVisit with(int mark) {
    return new CompletedVisit(visit, marks | mark);
  }

  /** Assesses it, with the warnings that only her other records can give. */
  public Assessment assess(GainRules rules) {
    Assessment found = rules.assess(visit);
    if (visit.weight() == null) {
      found = found.with(Warning.CONFLICTING_WEIGHTS);
    }
    if (marks == 0) {
      return found;
    }
    found = has(ESTIMATED_PRE_WEIGHT) ? found.with(Warning.ESTIMATED_PRE_WEIGHT) : found;
    found = has(CORRECTED) ? found.with(Warning.CORRECTED_WEIGHT) : found;
    found = has(DOUBTED) ? found.with(Warning.DOUBTED_WEIGHT) : found;
    found = has(CONFLICTING_HEIGHTS) ? found.with(Warning.CONFLICTING_HEIGHTS) : found;
    return has(STANDS_IN) ? unrated(found) : found;
  }

  /** The gain of the weighing that stands in is zero by construction, and says nothing of her. */
  private static Assessment unrated(Assessment found) {
    return new Assessment(
        found.visit(),
        Rating.UNRATED,
        found.bmi(),
        found.baseline(),
        found.gainKg(),
        null,
        found.day(),
        found.rangeWeek(),
        found.atalah(),
        null,
        found.warnings());
  }
}
