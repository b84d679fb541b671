/**
 * Turns a table's rows into records. Most tables have one record a row. A {@link
 * dev.docket.input.shape.Shape} reads a table that has several records a row, or several rows a
 * record.
 */
@NullMarked
package dev.docket.input.shape;

import org.jspecify.annotations.NullMarked;
