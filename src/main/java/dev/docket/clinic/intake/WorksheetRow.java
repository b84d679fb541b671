package dev.docket.clinic.intake;

import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.weightgain.Fields;
import java.util.List;

/** Reads what only a row of a nurse's worksheet can say. */
final class WorksheetRow {
  private static final List<Field<?>> CELLS =
      List.of(
          ClinicFields.CONTACT_DATE,
          ClinicFields.REACHED,
          ClinicFields.CONTACT_NOTE,
          ClinicFields.CALL_AGAIN,
          ClinicFields.OUTCOME,
          Fields.END_DATE,
          Fields.PRE_WEIGHT,
          Fields.HEIGHT,
          Fields.LMP);

  private WorksheetRow() {}

  static boolean is(Case subject) {
    return subject.mentions(ClinicFields.WORKSHEET_DATE);
  }

  /** Tells whether a case is a row of a worksheet in which nobody has filled a cell. */
  static boolean isUntouched(Case subject) {
    return is(subject) && CELLS.stream().allMatch(field -> subject.find(field) == null);
  }

  /** A worksheet has no column for a weight, so one with no day is a note that the nurse added. */
  static Case withoutOwnNotes(Case subject) {
    return subject.find(Fields.WEIGHT) != null && subject.find(Fields.VISIT_DATE) == null
        ? subject.with(Fields.WEIGHT, null)
        : subject;
  }
}
