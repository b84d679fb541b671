/** Cuts the sheets of an .xlsx workbook into rows of texts. */
@NullMarked
package dev.docket.input.xlsx;

import org.jspecify.annotations.NullMarked;
