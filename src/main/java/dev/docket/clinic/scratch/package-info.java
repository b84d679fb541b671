/** Sorts a run's records in private temporary files. These bytes never outlive the run. */
@NullMarked
package dev.docket.clinic.scratch;

import org.jspecify.annotations.NullMarked;
