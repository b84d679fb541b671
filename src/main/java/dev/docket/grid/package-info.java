/** An immutable grid of bits, its text forms, and the positions of its cells. */
@NullMarked
package dev.docket.grid;

import org.jspecify.annotations.NullMarked;
