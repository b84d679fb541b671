package dev.docket.core;

import org.jspecify.annotations.Nullable;

/**
 * A value that has spellings of its own, which the evaluator reads.
 *
 * @param text the value as typed
 * @param number its value when it is a plain number, with the decimals that were typed
 */
public record NumberOrText(String text, @Nullable Decimal number) {}
