/** The workbook: a summary, and a sheet for each listing, each evaluator and the rejections. */
@NullMarked
package dev.docket.report.xlsx;

import org.jspecify.annotations.NullMarked;
