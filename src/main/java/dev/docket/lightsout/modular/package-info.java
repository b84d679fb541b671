/**
 * Solves Lights Out under any rules, by linear algebra modulo the number of states. {@link
 * dev.docket.lightsout.modular.ModularSolver} is the way in, and {@code docs/lights-out-search.md}
 * has the mathematics.
 */
@NullMarked
package dev.docket.lightsout.modular;

import org.jspecify.annotations.NullMarked;
