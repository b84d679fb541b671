package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.intake.ClinicRecord.Row;
import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.record.RecordFault;
import dev.docket.core.Case;
import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.Messages;
import dev.docket.core.Rejection;
import dev.docket.weightgain.BadValueException;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Fields;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.VisitReader;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what of a case may enter the history. Threads may share it. */
final class RecordReader {
  private static final Set<String> BEFORE_PREGNANCY =
      Set.of("visit-before-lmp", "due-date-too-far");

  private final VisitReader visits;
  private final LocalDate asOf;
  private final int labels;
  private final boolean remembers;

  RecordReader(IntakeSettings settings) {
    visits = settings.reader();
    remembers = settings.remembers();
    asOf = settings.asOf();
    labels = settings.carried().columns().size() - settings.carried().key().size();
  }

  /**
   * Reads a case.
   *
   * @param unread why one of its cells could not be read; null if all could
   */
  Row read(Case subject, @Nullable Rejection unread, boolean inRoster, long position) {
    if (unread != null && !isSpare(unread.field(), subject)) {
      return rejected(subject, unread, inRoster, position);
    }
    try {
      return good(subject, unread, inRoster, position);
    } catch (BadValueException e) {
      return rejected(subject, e.rejecting(subject), inRoster, position);
    }
  }

  /** Returns the record of a rejected line whose key is a guess, or is lacking. */
  Row guessed(Rejection rejection, int marks, long position) {
    RecordFault fault = new RecordFault(rejection.reason().code(), "", "", true, null, null);
    return new Row(
        position,
        Row.GUESSED | marks,
        rejection.origin(),
        Collections.nCopies(1 + labels, ""),
        List.of(),
        Facts.of(fault),
        null,
        null,
        rejection,
        null);
  }

  /** Returns a visit of a job with no history as a row that only lends its values. */
  Optional<Row> lender(Case subject, long position) {
    try {
      Facts facts = Facts.of(visits.read(subject));
      return Optional.of(
          new Row(
              position,
              0,
              subject.origin(),
              texts(subject),
              List.of(),
              facts,
              null,
              null,
              null,
              null));
    } catch (BadValueException e) {
      return Optional.empty(); // Its own judge will reject it.
    }
  }

  /** Returns a row that was made of observations, as it may enter the history. */
  Row checked(Row row) {
    Visit visit = row.facts().visit();
    try {
      return row.with(Facts.of(checked(visit)), null);
    } catch (BadValueException e) {
      Rejection why = e.rejecting(row.origin(), row.texts().get(0));
      Weight weight = visit.weight();
      RecordFault fault =
          new RecordFault(
              why.reason().code(),
              why.field(),
              why.value(),
              weight != null,
              weight == null ? null : visit.date(),
              weight == null ? null : weight.kg());
      return row.with(Facts.of(fault), why);
    }
  }

  /**
   * A cell that only the history reads rejects its row, but the weighing or baseline in that row is
   * still stored, since it may raise an alarm.
   */
  private static boolean isSpare(String field, Case subject) {
    return ClinicFields.ALL.stream().anyMatch(own -> own.name().equals(field))
        && !WorksheetRow.is(subject)
        && Stream.of(
                Fields.WEIGHT,
                Fields.PRE_WEIGHT,
                Fields.HEIGHT,
                Fields.LMP,
                Fields.DUE_DATE,
                Fields.ULTRASOUND_DUE_DATE)
            .anyMatch(measured -> subject.find(measured) != null);
  }

  private Row good(Case subject, @Nullable Rejection unread, boolean inRoster, long position)
      throws BadValueException {
    boolean inWorksheet = WorksheetRow.is(subject);
    Visit visit = visit(inWorksheet ? WorksheetRow.withoutOwnNotes(subject) : subject);
    ClinicRecord.Call call = call(subject);
    String word = subject.find(ClinicFields.OUTCOME);
    PregnancyOutcome outcome = word == null ? null : ClinicFields.outcome(word);
    Rejection fault = unread;
    if (word != null && outcome == null) {
      BadValueException unknown = new BadValueException(CLINIC, "unknown-outcome", "outcome", word);
      if (!isSpare(ClinicFields.OUTCOME.name(), subject) && visit.endDate() == null) {
        throw unknown;
      }
      fault = unknown.rejecting(subject);
    }

    LocalDate statedOn = call != null ? call.date() : null;
    if (inWorksheet && statedOn == null) {
      statedOn = Days.earlier(asOf, subject.find(ClinicFields.WORKSHEET_DATE));
    }
    Facts facts =
        new Facts(
            outcome == PregnancyOutcome.ONGOING ? visit.withEnd(null) : visit,
            subject.find(ClinicFields.POSTNATAL_DATE),
            outcome,
            // A weighing's own date places it, and its row is as good a source of labels as any.
            visit.weight() != null && outcome == null ? null : statedOn,
            fault == null
                ? null
                : new RecordFault(
                    fault.reason().code(), fault.field(), fault.value(), false, null, null),
            (inRoster && fault == null ? emptyCells(subject) : 0)
                | (subject.find(Fields.ULTRASOUND_DUE_DATE) != null ? Facts.BY_ULTRASOUND : 0)
                | (subject.isUnknown(Fields.PRE_WEIGHT) ? Facts.UNKNOWN_PRE_WEIGHT : 0),
            WorksheetRow.check(subject));
    int marks = inWorksheet ? Row.IN_WORKSHEET : 0;

    if (statedOn == null && fault == null) {
      marks |= VisitReader.leavesEndEmpty(subject) ? Row.LEAVES_END_EMPTY : 0;
      marks |= isEmpty(ClinicFields.OUTCOME, subject) ? Row.LEAVES_OUTCOME_EMPTY : 0;
    }
    return new Row(
        position,
        marks,
        subject.origin(),
        texts(subject),
        subject.warnings(),
        facts,
        call,
        pressure(subject, unread),
        fault,
        PracticeReader.read(subject, facts, asOf));
  }

  private static int emptyCells(Case subject) {
    return (isEmpty(Fields.WEIGHT, subject) ? Facts.NO_WEIGHT : 0)
        | (isEmpty(ClinicFields.POSTNATAL_DATE, subject) ? Facts.NO_POSTNATAL_DATE : 0);
  }

  private static boolean isEmpty(Field<?> field, Case subject) {
    return subject.mentions(field) && subject.find(field) == null;
  }

  private Row rejected(Case subject, Rejection rejection, boolean inRoster, long position) {
    boolean stale = inRoster && BEFORE_PREGNANCY.contains(rejection.reason().code());
    RecordFault fault = faultOf(subject, rejection, stale);
    // She is still on the roster, and its dates still say when she is due and whether she has given
    // birth.
    Facts facts =
        inRoster
            ? new Facts(
                readablePart(subject),
                subject.find(ClinicFields.POSTNATAL_DATE),
                null,
                null,
                fault,
                0,
                null)
            : new Facts(
                Facts.NO_VISIT,
                null,
                null,
                subject.find(ClinicFields.WORKSHEET_DATE),
                fault,
                0,
                null);
    String word = inRoster ? subject.find(ClinicFields.OUTCOME) : null;
    return new Row(
        position,
        WorksheetRow.is(subject) ? Row.IN_WORKSHEET : 0,
        subject.origin(),
        texts(subject),
        List.of(),
        word == null || facts.visit().endDate() == null
            ? facts
            : facts.with(ClinicFields.outcome(word)),
        null,
        pressure(subject, rejection),
        stale ? null : rejection,
        inRoster ? PracticeReader.read(subject, facts, asOf) : null);
  }

  /** Returns what the history keeps of a rejection. */
  RecordFault faultOf(Case subject, Rejection rejection, boolean beforePregnancy) {
    boolean weighing =
        subject.find(Fields.WEIGHT) != null || isOf(Fields.WEIGHT, rejection.field());
    String code = rejection.reason().code();
    if (!beforePregnancy && BEFORE_PREGNANCY.contains(code)) {
      // Either date may be the wrong one, so both are kept.
      boolean byLmp = code.equals("visit-before-lmp");
      return new RecordFault(
          code,
          byLmp ? Fields.LMP.name() : rejection.field(),
          byLmp ? subject.get(Fields.LMP).toString() : rejection.value(),
          weighing,
          subject.find(Fields.VISIT_DATE),
          possibleKg(subject));
    }
    return new RecordFault(
        beforePregnancy ? RecordFault.BEFORE_PREGNANCY : code,
        rejection.field(),
        rejection.value(),
        weighing,
        weighing ? subject.find(Fields.VISIT_DATE) : callDate(subject),
        possibleKg(subject));
  }

  private @Nullable LocalDate callDate(Case subject) {
    return remembers ? subject.find(ClinicFields.CONTACT_DATE) : null;
  }

  /** Returns a case's values without its weighing, and without any other that is at fault. */
  private Visit readablePart(Case subject) {
    Case rest = subject.with(Fields.WEIGHT, null).with(Fields.VISIT_DATE, null);
    for (int tries = 0; tries < subject.declaration().fieldCount(); tries++) {
      try {
        return visit(rest);
      } catch (BadValueException e) {
        String atFault = e.rejecting(rest).field();
        for (Field<?> field : rest.declaration().fields()) {
          rest = isOf(field, atFault) ? rest.with(field, null) : rest;
        }
      }
    }
    return Facts.NO_VISIT;
  }

  private @Nullable Decimal possibleKg(Case subject) {
    Case weightAlone =
        Case.blank(subject.declaration(), subject.origin(), "")
            .with(Fields.WEIGHT, subject.find(Fields.WEIGHT));
    try {
      Weight weight = visits.read(weightAlone).weight();
      return weight == null ? null : weight.kg();
    } catch (BadValueException e) {
      return null;
    }
  }

  private static boolean isOf(Field<?> field, String name) {
    return field.names().contains(name) || field.stem().equals(name);
  }

  private Visit visit(Case subject) throws BadValueException {
    return checked(visits.read(subject));
  }

  private Visit checked(Visit visit) throws BadValueException {
    if (visit.weight() != null && visit.date() == null) {
      throw new BadValueException(CLINIC, "undated-weight", "visit_date", "");
    }
    Dating dating = visit.dating();
    if (dating == null) {
      return visit;
    }
    refuseFuture("visit-in-future", "visit_date", dating.visitDate(), 0);
    refuseFuture("pregnancy-in-future", "lmp", dating.lmp(), 0);
    refuseFuture("pregnancy-in-future", "due_date", dating.dueDate(), Gestation.TERM);
    return visit.with(worthKeeping(dating));
  }

  private ClinicRecord.@Nullable Call call(Case subject) throws BadValueException {
    LocalDate date = subject.find(ClinicFields.CONTACT_DATE);
    String reached = subject.find(ClinicFields.REACHED);
    String note = subject.find(ClinicFields.CONTACT_NOTE);
    LocalDate again = subject.find(ClinicFields.CALL_AGAIN);
    if (date == null) {
      if ((reached != null || note != null || again != null)
          && !isSpare(ClinicFields.CONTACT_DATE.name(), subject)) {
        throw new BadValueException(CLINIC, "undated-contact", "contact_date", "");
      }
      return null;
    }
    refuseFuture("contact-in-future", "contact_date", date, 0);
    return new ClinicRecord.Call(
        date,
        reached == null ? !subject.mentions(ClinicFields.REACHED) : ClinicFields.saysYes(reached),
        ClinicFields.noteWith(reached, note),
        again);
  }

  private void refuseFuture(String code, String field, @Nullable LocalDate date, int daysAhead)
      throws BadValueException {
    if (date != null && date.isAfter(asOf) && Days.between(asOf, date) > daysAhead) {
      throw new BadValueException(CLINIC, code, field, date, asOf);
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
        anchored ? dating.typedSpread() : 0,
        dating.disputed());
  }

  /** A reading with no date of its own has its visit's. One whose date is unreadable has none. */
  private static @Nullable BloodPressure pressure(Case subject, @Nullable Rejection fault) {
    LocalDate date = subject.find(ClinicFields.BLOOD_PRESSURE_DATE);
    if (date == null && (fault == null || !isOf(ClinicFields.BLOOD_PRESSURE_DATE, fault.field()))) {
      date = subject.find(Fields.VISIT_DATE);
    }
    String both = excerpt(subject.find(ClinicFields.BLOOD_PRESSURE));
    if (both != null) {
      return BloodPressure.of(both, date);
    }
    String systolic = excerpt(subject.find(ClinicFields.SYSTOLIC));
    String diastolic = excerpt(subject.find(ClinicFields.DIASTOLIC));
    return systolic == null && diastolic == null
        ? null
        : BloodPressure.of(systolic, diastolic, date);
  }

  private static @Nullable String excerpt(@Nullable String cell) {
    return cell == null ? null : Messages.excerpt(cell);
  }

  List<String> texts(Case subject) {
    List<String> texts = new ArrayList<>(1 + labels);
    texts.add(subject.id());
    for (int i = 0; i < labels; i++) {
      texts.add(subject.carried(i));
    }
    return texts;
  }
}
