/** Turns verdicts into files, for any evaluator. */
@NullMarked
package dev.docket.report;

import org.jspecify.annotations.NullMarked;
