/**
 * Brings each patient's records together, and gives out completed visits. {@link
 * dev.docket.clinic.intake.ClinicSource} shows the steps in order.
 */
@NullMarked
package dev.docket.clinic.intake;

import org.jspecify.annotations.NullMarked;
