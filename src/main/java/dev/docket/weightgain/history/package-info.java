/**
 * Remembers each patient's records from run to run, completes her visits from them, and lists whom
 * to call. The rules ({@code Chart}, {@code Pregnancy}, {@code Triage}) are pure functions of one
 * patient's entries; the rest stores those entries in SQLite.
 */
@NullMarked
package dev.docket.weightgain.history;

import org.jspecify.annotations.NullMarked;
