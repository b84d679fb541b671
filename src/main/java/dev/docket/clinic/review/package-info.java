/**
 * A period's figures, worked out from the stored patients: its visits, its pregnancies, and the
 * indicators of each team and month. {@link dev.docket.clinic.review.Review} is the way in.
 */
@NullMarked
package dev.docket.clinic.review;

import org.jspecify.annotations.NullMarked;
