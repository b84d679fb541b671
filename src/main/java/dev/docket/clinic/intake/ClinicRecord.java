package dev.docket.clinic.intake;

import dev.docket.clinic.intake.observations.Observed;
import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.PracticeCounts;
import dev.docket.clinic.shape.observations.Provenance;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Rejection;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a file says of one patient, on its way to her other records. */
sealed interface ClinicRecord {
  /** Returns a record's row; null for a link. */
  static @Nullable Row rowOf(ClinicRecord record) {
    if (record instanceof Measured measured) {
      return measured.row();
    }
    return record instanceof Row row ? row : null;
  }

  /** A record gave a CPF and a CNS together. It is filed under one of them, and names the other. */
  record Link(String otherKey, Origin origin) implements ClinicRecord {}

  /**
   * A row of a table. One row may hold a weighing, a baseline, a call and an outcome at once.
   *
   * @param position its place in the input, by which its result is put back in order
   * @param marks the sum of those constants of this class that apply to it
   * @param texts its id, and then the text of each of the job's kept and group columns
   * @param warnings what was found wrong in reading it
   * @param rejection null for a row that is good so far
   */
  record Row(
      long position,
      int marks,
      Origin origin,
      List<String> texts,
      List<Message> warnings,
      Facts facts,
      @Nullable Call call,
      @Nullable BloodPressure pressure,
      @Nullable Rejection rejection,
      @Nullable PracticeCounts practices)
      implements ClinicRecord {
    static final int LEAVES_END_EMPTY = 1;
    static final int LEAVES_OUTCOME_EMPTY = 2;
    static final int IN_WORKSHEET = 4;

    /** Its key is a guess, which counts only if it is a known patient's. */
    static final int GUESSED = 8;

    boolean has(int mark) {
      return (marks & mark) != 0;
    }

    /** Returns this row with other contents. */
    Row with(Facts other, @Nullable Rejection why) {
      return new Row(
          position, marks, origin, texts, warnings, other, call, pressure, why, practices);
    }

    Row named(List<String> other) {
      return new Row(
          position, marks, origin, other, warnings, facts, call, pressure, rejection, practices);
    }
  }

  /** The call that a row tells of. */
  record Call(LocalDate date, boolean reached, String note, @Nullable LocalDate again) {}

  /**
   * One measurement of a long table or of FHIR. Only her other records can say whether it is of a
   * pregnancy, so a fault in it is not yet a rejection.
   *
   * @param row the row that it would be in a table with one visit a row
   * @param from less its references, which have done their work
   * @param keyFault why it has no key for a history; else null
   */
  record Measured(Row row, Observed observed, Provenance from, @Nullable Rejection keyFault)
      implements ClinicRecord {}
}
