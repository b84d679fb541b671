/**
 * Wires a job to its evaluators, its source of cases and its reports. The command line and {@code
 * Docket} both start here.
 */
@NullMarked
package dev.docket.run;

import org.jspecify.annotations.NullMarked;
