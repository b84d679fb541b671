package dev.docket.clinic.followup;

import static dev.docket.messages.Bundles.FOLLOW_UP;

import dev.docket.clinic.record.RecordFault;
import dev.docket.clinic.record.merge.PatientMerge;
import dev.docket.core.Decimal;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.weightgain.WeightGainEvaluator;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;

/** Says what was wrong with a rejected record, from what the history keeps of it. */
public final class FaultWording {
  private static final Messages NOUNS = WeightGainEvaluator.DECLARATION.messages();

  private FaultWording() {}

  public static Message of(RecordFault fault) {
    String field = fault.field();
    if (fault.code().equals(PatientMerge.TWO_BIRTH_DATES)) {
      return FOLLOW_UP.get("fault-births");
    } else if (field.isEmpty()) {
      return FOLLOW_UP.get("fault-row");
    }
    Object noun =
        NOUNS
            .find("noun." + field)
            .or(
                () ->
                    NOUNS.find(
                        "noun." + field.replaceFirst("_(kg|lb|st|st_lb|m|cm|in|ft|ft_in)$", "")))
            .map(Object.class::cast)
            .orElse(field);
    Object value = value(fault);
    if (fault.date() != null
        && fault.code().matches("visit-before-lmp|due-date-too-far")
        && !field.equals("visit_date")) {
      return FOLLOW_UP.get("fault-dates", noun, value, fault.date());
    }
    return FOLLOW_UP.get(fault.value().isEmpty() ? "fault-empty" : "fault-value", noun, value);
  }

  /** A value that could be read was stored in machine form, which is not how people write it. */
  private static Object value(RecordFault fault) {
    if (fault.code().matches("impossible-.*|weight-needs-unit|not-two-parts")
        && fault.value().matches("-?\\d+\\.\\d+")) {
      return Decimal.parse(fault.value());
    }
    try {
      return LocalDate.parse(fault.value());
    } catch (DateTimeParseException e) {
      return fault.value();
    }
  }
}
