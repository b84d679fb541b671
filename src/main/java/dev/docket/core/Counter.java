package dev.docket.core;

import java.util.function.Predicate;

/**
 * A single figure for the summary: how many verdicts pass a test.
 *
 * @param name its key in {@code summary.json}
 */
public record Counter(String name, Predicate<Verdict> test) {}
