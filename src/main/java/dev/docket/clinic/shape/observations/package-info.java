/**
 * Long tables and FHIR, which have a row or a resource for each measurement. Each becomes a case
 * with one value, marked by an {@link dev.docket.clinic.shape.observations.Observation}, for a
 * source around the files to join with the same patient's others.
 */
@NullMarked
package dev.docket.clinic.shape.observations;

import org.jspecify.annotations.NullMarked;
