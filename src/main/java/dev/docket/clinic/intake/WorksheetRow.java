package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.record.WeightCheck;
import dev.docket.core.Case;
import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.weightgain.BadValueException;
import dev.docket.weightgain.Fields;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
          Fields.LMP,
          Fields.FETUSES,
          ClinicFields.BLOOD_PRESSURE,
          ClinicFields.WEIGHT_CHECK);

  private WorksheetRow() {}

  static boolean is(Case subject) {
    return subject.mentions(ClinicFields.WORKSHEET_DATE);
  }

  /** Tells whether a case is a row of a worksheet in which nobody has filled a cell. */
  static boolean isUntouched(Case subject) {
    return is(subject)
        && !subject.isUnknown(Fields.PRE_WEIGHT)
        && CELLS.stream().allMatch(field -> subject.find(field) == null);
  }

  /** Returns what a row says of the weighing that it names; null if it says nothing. */
  static @Nullable WeightCheck check(Case subject) throws BadValueException {
    String word = subject.find(ClinicFields.WEIGHT_CHECK);
    if (word == null || !is(subject)) {
      return null;
    }
    boolean right = ClinicFields.isNamed("weight is right", word);
    LocalDate date = subject.find(ClinicFields.CHECKED_DATE);
    Decimal kg = subject.find(ClinicFields.CHECKED_KG);
    if (!right && !ClinicFields.isNamed("weight is wrong", word)) {
      throw new BadValueException(CLINIC, "unknown-check", "weight_check", word);
    } else if (right && (date == null || kg == null)) {
      throw new BadValueException(CLINIC, "unnamed-check", "weight_check", word);
    }
    return new WeightCheck(date, kg, right);
  }

  /**
   * No column of a worksheet gives a weighing, so a weight with no day is a note that the nurse
   * added.
   */
  static Case withoutOwnNotes(Case subject) {
    return subject.find(Fields.WEIGHT) != null && subject.find(Fields.VISIT_DATE) == null
        ? subject.with(Fields.WEIGHT, null)
        : subject;
  }
}
