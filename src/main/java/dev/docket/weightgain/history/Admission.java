package dev.docket.weightgain.history;

import dev.docket.core.Case;
import dev.docket.weightgain.BadValueException;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.VisitReader;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Decides whether a record may enter the history. Both passes ask, and get the same answer. */
record Admission(HistorySettings settings, VisitReader reader) {
  /** A record that may be stored, and whose it is. */
  record Admitted(String key, Visit visit) {}

  static boolean concerns(Case subject) {
    return subject.declaration().name().equals(HistoryEvaluator.DECLARATION.name());
  }

  Admitted admit(Case subject) throws BadValueException {
    String key = PatientKey.of(subject, settings.carried());
    Visit visit = reader.read(subject);
    if (visit.weight() != null && visit.date() == null) {
      throw new BadValueException(Text.HISTORY, "undated-weight", "visit_date", "");
    }
    Dating dating = visit.dating();
    if (dating == null) {
      return new Admitted(key, visit);
    }
    refuseFuture("visit-in-future", "visit_date", dating.visitDate(), 0);
    refuseFuture("pregnancy-in-future", "lmp", dating.lmp(), 0);
    refuseFuture("pregnancy-in-future", "due_date", dating.dueDate(), Gestation.TERM);
    return new Admitted(key, visit.with(worthKeeping(dating)));
  }

  private void refuseFuture(String code, String field, @Nullable LocalDate date, int daysAhead)
      throws BadValueException {
    if (date != null && Days.between(settings.asOf(), date) > daysAhead) {
      throw new BadValueException(Text.HISTORY, code, field, date, settings.asOf());
    }
  }

  /**
   * A due date that only restates the last period must not outrank another record's ultrasound, and
   * a typed age says nothing without the day on which it was true.
   */
  private static Dating worthKeeping(Dating dating) {
    LocalDate lmp = dating.lmp();
    boolean restated = lmp != null && lmp.equals(dating.start());
    boolean anchored = dating.visitDate() != null;
    return new Dating(
        dating.visitDate(),
        restated ? null : dating.dueDate(),
        lmp,
        anchored ? dating.typedDay() : Gestation.UNKNOWN,
        anchored && dating.ambiguous());
  }
}
