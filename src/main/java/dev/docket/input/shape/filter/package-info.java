/** The job key {@code where}, which keeps the rows that match and counts the others as context. */
@NullMarked
package dev.docket.input.shape.filter;

import org.jspecify.annotations.NullMarked;
