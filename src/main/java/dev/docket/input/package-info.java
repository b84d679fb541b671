/**
 * Turns files into typed cases. This package joins the stages, which run one way: {@code files}
 * gives text; {@code csv}, {@code json} and {@code xlsx} give {@code rows}; {@code table} finds the
 * header and the data; {@code shape} makes records; {@code bind} matches columns to fields; and
 * {@code value} reads each cell.
 */
@NullMarked
package dev.docket.input;

import org.jspecify.annotations.NullMarked;
