/**
 * Binds a header's columns to the evaluators' declared fields, once, and then turns each row of
 * texts into a case or a rejection. It knows no file format.
 */
@NullMarked
package dev.docket.input.bind;

import org.jspecify.annotations.NullMarked;
