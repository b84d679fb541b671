/** Lights Out: its rules, its evaluator, its text formats and the generator of puzzle sets. */
@NullMarked
package dev.docket.lightsout;

import org.jspecify.annotations.NullMarked;
