/** Pen layouts: whether each row and column holds its quota, and the fewest moves that mend it. */
@NullMarked
package dev.docket.pens;

import org.jspecify.annotations.NullMarked;
