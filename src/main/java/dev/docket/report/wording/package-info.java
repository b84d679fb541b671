/** What the page and the workbook both say: labels, cells and summary tables, in one language. */
@NullMarked
package dev.docket.report.wording;

import org.jspecify.annotations.NullMarked;
