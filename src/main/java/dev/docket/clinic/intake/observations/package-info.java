/**
 * Joins the observations of long tables and FHIR into visits. They are sorted by patient in a
 * private temporary store, and each is given a {@link dev.docket.clinic.intake.observations.Role}.
 * The files are then read again, and every observation plays its role, in input order.
 */
@NullMarked
package dev.docket.clinic.intake.observations;

import org.jspecify.annotations.NullMarked;
