/** The Lights Out evaluator: from a case to a puzzle, and from its answer to a verdict. */
@NullMarked
package dev.docket.lightsout;

import org.jspecify.annotations.NullMarked;
