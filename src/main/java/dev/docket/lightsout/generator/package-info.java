/**
 * Makes graded sets of distinct Lights Out puzzles. {@link
 * dev.docket.lightsout.generator.PuzzleSource} is the way in.
 */
@NullMarked
package dev.docket.lightsout.generator;

import org.jspecify.annotations.NullMarked;
