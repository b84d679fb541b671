/**
 * A review's files: its tables, its workbook, and the page of charts, whose templates are in {@code
 * src/main/jte/review}. {@link dev.docket.clinic.view.review.ReviewReports} is the way in.
 */
@NullMarked
package dev.docket.clinic.view.review;

import org.jspecify.annotations.NullMarked;
