/**
 * What a history holds of a patient: her records, calls and labels, and the rosters that had her.
 * These are plain values. {@code merge} adds a night's records to them, and {@code timeline} works
 * out what they mean.
 */
@NullMarked
package dev.docket.clinic.record;

import org.jspecify.annotations.NullMarked;
