/**
 * The game itself: what a tap does ({@link dev.docket.lightsout.rules.Rules}), a puzzle, its
 * answer, and when two puzzles are the same.
 */
@NullMarked
package dev.docket.lightsout.rules;

import org.jspecify.annotations.NullMarked;
