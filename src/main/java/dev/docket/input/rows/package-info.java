/** The rows that every format gives and that a table is read from, and their limits. */
@NullMarked
package dev.docket.input.rows;

import org.jspecify.annotations.NullMarked;
