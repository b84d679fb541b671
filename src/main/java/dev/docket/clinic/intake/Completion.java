package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;
import static java.util.Objects.requireNonNull;

import dev.docket.clinic.intake.ClinicRecord.Row;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PatientKey;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.merge.PatientMerge;
import dev.docket.clinic.record.timeline.CompletedVisit;
import dev.docket.clinic.record.timeline.PatientTimeline;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.clinic.record.timeline.WeighingRules;
import dev.docket.core.Decimal;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Rejection;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Decides what becomes of each of a patient's records once they are merged: a completed visit,
 * context or a rejection. Threads may share it.
 */
final class Completion {
  private static final Message BEFORE_PREGNANCY = CLINIC.get("before-pregnancy");
  private static final Message WITHDRAWN = CLINIC.get("withdrawn");
  private static final Message REPEATED = CLINIC.get("repeated-visit");

  private final WeighingRules rules;

  private final String keyColumns;
  private final List<String> labelColumns;
  private final Set<String> filled = ConcurrentHashMap.newKeySet();
  private volatile boolean anyVisit;

  Completion(HistorySettings settings) {
    this.rules = settings.list().rules();

    this.keyColumns = String.join(" / ", settings.carried().key());
    this.labelColumns = settings.list().labelColumns();
  }

  /** Gives each row its result. */
  void complete(
      Patient patient, List<Row> records, Function<Row, InputFile> fileOf, Results results) {
    Visits visits = null;
    for (Row record : records) {
      Rejection rejection = record.rejection();
      if (rejection != null) {
        reject(
            record,
            rejection,
            fileOf.apply(record).wasReadBefore || cameBefore(record, patient),
            results);
      } else if (record.facts().visit().weight() == null) {
        results.context(
            record.position(), record.facts().fault() != null ? BEFORE_PREGNANCY : null);
      } else {
        visits = visits == null ? new Visits(patient, records, fileOf) : visits;
        visits.complete(record, results);
      }
    }
  }

  /** Tells whether an earlier night had the same row, in a file that has been saved again since. */
  private static boolean cameBefore(Row record, Patient patient) {
    return patient.entries().stream()
        .anyMatch(
            entry ->
                Facts.compare(entry.facts(), record.facts()) == 0
                    && entry.firstRun().asOf().isBefore(entry.read().run().asOf()));
  }

  /** A worksheet stays in the inbox and nobody mends it, so its bad row fails only one night. */
  static void reject(Row record, Rejection why, boolean cameBefore, Results results) {
    if (record.has(Row.IN_WORKSHEET) && cameBefore) {
      results.context(record.position(), CLINIC.get("reported-before"));
    } else {
      results.rejection(record.position(), why);
    }
  }

  /** Rejects a record whose key has several birth dates, or else too many records. */
  Rejection refusal(String key, Row record, SortedSet<LocalDate> birthDates) {
    Rejection rejection = record.rejection();
    if (rejection == null) {
      String shown = Messages.excerpt(PatientKey.shown(key));
      Message reason =
          birthDates.size() > 1
              ? CLINIC.get(
                  PatientMerge.TWO_BIRTH_DATES,
                  keyColumns,
                  shown,
                  birthDates.first(),
                  birthDates.last())
              : CLINIC.get("too-many-records", keyColumns, shown, (long) Patient.MOST_RECORDS);
      rejection =
          new Rejection(record.origin(), record.texts().get(0), keyColumns, shown, reason, "");
    }
    return rejection;
  }

  /** Returns the kept and group columns that were empty for every visit; none without a visit. */
  List<String> neverFilled() {
    return labelColumns.stream()
        .filter(one -> anyVisit && !filled.contains(one))
        .distinct()
        .toList();
  }

  private static Decimal kg(Row weighing) {
    return requireNonNull(weighing.facts().visit().weight()).kg();
  }

  /** One patient's weighings. */
  private final class Visits {
    private final PatientTimeline timeline;
    private final Function<Row, InputFile> fileOf;
    private final Map<LocalDate, Weighing> byDate = new HashMap<>();

    /** For each day that rosters give, the row of the newest roster. */
    private final Map<LocalDate, Row> newestRow = new HashMap<>();

    Visits(Patient patient, List<Row> records, Function<Row, InputFile> fileOf) {
      this.timeline = new PatientTimeline(patient, rules);
      this.fileOf = fileOf;
      for (Pregnancy pregnancy : timeline.pregnancies().all()) {
        timeline.weighings(pregnancy).forEach(weighing -> byDate.put(weighing.date(), weighing));
      }
      for (Row record : records) {
        if (fileOf.apply(record).roster != null && record.facts().visit().weight() != null) {
          newestRow.merge(
              requireNonNull(record.facts().date()),
              record,
              (first, next) -> roster(next).isNewerThan(roster(first)) ? next : first);
        }
      }
      if (!anyVisit) {
        anyVisit = true;
      }
    }

    void complete(Row record, Results results) {
      Weighing weighing = byDate.get(record.facts().date());
      Decimal kg = weighing == null ? null : weighing.kg();
      boolean differs = kg != null && !kg.equals(kg(record));
      if ((weighing == null || differs) && isWithdrawn(record)) {
        results.context(record.position(), WITHDRAWN);
      } else if (weighing == null) {
        results.context(record.position(), BEFORE_PREGNANCY);
      } else if (isRepeat(record)) {
        results.context(record.position(), REPEATED);
      } else {
        CompletedVisit visit = weighing.completed();
        HistoryJudge.Subject subject =
            new HistoryJudge.Subject(
                differs ? visit.with(CompletedVisit.CORRECTED) : visit,
                weighing.previousRating(),
                weighing.kgPerWeek());
        results.visit(record, labelled(record.texts()), subject);
      }
    }

    private boolean isWithdrawn(Row record) {
      return timeline.withdrawals().stream()
          .anyMatch(one -> one.date().equals(record.facts().date()) && one.kg().equals(kg(record)));
    }

    /** Another weight for the day, in a roster as new as that one, is no repeat but a conflict. */
    private boolean isRepeat(Row record) {
      InputFile file = fileOf.apply(record);
      Row newest = file.roster == null ? null : newestRow.get(record.facts().date());
      return newest != null
          && !fileOf.apply(newest).equals(file)
          && (kg(newest).equals(kg(record)) || !roster(newest).day().equals(roster(record).day()));
    }

    private Roster roster(Row record) {
      return requireNonNull(fileOf.apply(record).roster);
    }

    /** Fills the kept and group columns that a record lacks, such as a name from another file. */
    private List<String> labelled(List<String> own) {
      if (labelColumns.isEmpty()) {
        return own;
      }
      List<String> texts = new ArrayList<>(own);
      for (int i = 0; i < labelColumns.size(); i++) {
        String column = labelColumns.get(i);
        if (texts.get(i + 1).isBlank()) {
          texts.set(i + 1, timeline.patient().labels().get(column));
        }
        if (!texts.get(i + 1).isEmpty() && !filled.contains(column)) {
          filled.add(column);
        }
      }
      return texts;
    }
  }
}
