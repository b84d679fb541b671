/** Cuts the sheets of an .xlsx, .ods or .xls workbook into rows of texts. */
@NullMarked
package dev.docket.input.xlsx;

import org.jspecify.annotations.NullMarked;
