/**
 * A night's records into the history, and completed visits out. {@link
 * dev.docket.clinic.intake.HistorySource} shows the steps in order.
 */
@NullMarked
package dev.docket.clinic.intake;

import org.jspecify.annotations.NullMarked;
