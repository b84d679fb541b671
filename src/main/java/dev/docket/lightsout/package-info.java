/** Lights Out: its rules, its evaluator and its text formats. */
@NullMarked
package dev.docket.lightsout;

import org.jspecify.annotations.NullMarked;
