package dev.docket.weightgain.history;

import dev.docket.core.Decimal;
import org.jspecify.annotations.Nullable;

/**
 * Where a pregnancy stands on the day of the run: all that the list needs to know of it.
 *
 * @param latest null if she has never been weighed in it
 * @param dayNow her gestational age now; else {@link dev.docket.weightgain.Gestation#UNKNOWN}
 * @param daysUnweighed the days since her latest visit, or since she was first recorded
 * @param rapidGain her recent gain in kg a week, if that calls for action
 */
record Standing(
    @Nullable Weighing latest, int dayNow, int daysUnweighed, @Nullable Decimal rapidGain) {}
