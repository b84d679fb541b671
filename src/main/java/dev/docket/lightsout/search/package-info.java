/**
 * Finds the fewest taps that clear a Lights Out board. {@link
 * dev.docket.lightsout.search.ClassicSolver} is the way in, and {@code docs/lights-out-search.md}
 * has the mathematics.
 */
@NullMarked
package dev.docket.lightsout.search;

import org.jspecify.annotations.NullMarked;
