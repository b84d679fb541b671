/** Immutable grids of bits and of digits, their text forms, and the positions of their cells. */
@NullMarked
package dev.docket.grid;

import org.jspecify.annotations.NullMarked;
