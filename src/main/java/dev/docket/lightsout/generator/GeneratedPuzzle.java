package dev.docket.lightsout.generator;

import dev.docket.grid.Grid;
import dev.docket.lightsout.search.Answer;
import org.jspecify.annotations.Nullable;

/**
 * One board of a set.
 *
 * @param taps its proven fewest taps
 * @param answer the solver's answer, kept only if it would be costly to find again
 */
record GeneratedPuzzle(Grid board, int taps, @Nullable Answer answer) {}
