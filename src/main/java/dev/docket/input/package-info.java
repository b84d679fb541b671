/**
 * Turns files into typed cases. This package finds and opens the files; {@code format} cuts them
 * into records, {@code bind} matches columns to fields, and {@code value} reads each cell.
 */
@NullMarked
package dev.docket.input;

import org.jspecify.annotations.NullMarked;
