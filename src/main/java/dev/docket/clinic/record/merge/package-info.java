/** Adds a run's records to a patient's stored ones. It is pure, and doing it twice adds nothing. */
@NullMarked
package dev.docket.clinic.record.merge;

import org.jspecify.annotations.NullMarked;
