package dev.docket.clinic.record.merge;

import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Contact;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.PracticeCounts;
import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Roster;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One record of a patient, as a run has read it.
 *
 * @param roster the roster that it is a row of; null in any other file
 * @param texts its id, and then the text of each of the job's kept and group columns
 * @param leavesEndEmpty whether it has a cell for the end date, with nothing in it
 * @param leavesOutcomeEmpty the same, for the outcome
 */
public record Arrival(
    Facts facts,
    RecordOrigin read,
    @Nullable Roster roster,
    List<String> texts,
    @Nullable Contact contact,
    @Nullable BloodPressure pressure,
    boolean leavesEndEmpty,
    boolean leavesOutcomeEmpty,
    @Nullable PracticeCounts practices) {

  /**
   * Tells whether its labels may replace stored ones. Those of a call, a worksheet or a rejected
   * record may be old or wrong, and only fill gaps.
   */
  boolean updatesLabels() {
    return roster != null || (facts.fault() == null && facts.statedOn() == null);
  }
}
