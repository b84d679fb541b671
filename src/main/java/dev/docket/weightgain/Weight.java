package dev.docket.weightgain;

import dev.docket.core.Decimal;

/**
 * A body weight.
 *
 * @param inPounds whether it was given in pounds, for which IOM has ranges of its own
 */
public record Weight(Decimal kg, boolean inPounds) {}
