/**
 * The vocabulary that every part shares, and the extension points {@link dev.docket.core.Evaluator}
 * and {@link dev.docket.core.CaseSource}.
 */
@NullMarked
package dev.docket.core;

import org.jspecify.annotations.NullMarked;
