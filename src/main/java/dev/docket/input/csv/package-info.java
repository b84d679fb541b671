/** Cuts delimited text into rows, and recovers from stray quotes. */
@NullMarked
package dev.docket.input.csv;

import org.jspecify.annotations.NullMarked;
