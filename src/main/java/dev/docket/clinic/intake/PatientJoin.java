package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;
import static java.util.Objects.requireNonNull;

import dev.docket.clinic.intake.ClinicRecord.Measured;
import dev.docket.clinic.intake.ClinicRecord.Row;
import dev.docket.clinic.intake.observations.Observed;
import dev.docket.clinic.intake.observations.Role;
import dev.docket.clinic.intake.observations.RoleAssignment;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PatientKey;
import dev.docket.clinic.record.RecordFault;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.timeline.CompletedVisit;
import dev.docket.clinic.record.timeline.PatientTimeline;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.clinic.shape.observations.Concept;
import dev.docket.clinic.shape.observations.Observation;
import dev.docket.clinic.shape.observations.Provenance;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Rejection;
import dev.docket.input.shape.RowFilter;
import dev.docket.weightgain.Fields;
import dev.docket.weightgain.Measurements;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes rows of one patient's observations, such as a table with one visit a row would have. */
final class PatientJoin {
  /** Someone with this many observations is refused, even if none shows a pregnancy. */
  private static final int MOST_OF_ANYONE = 10 * Patient.MOST_RECORDS;

  /** What borrowing adds to a visit. To doubt a weight is a history's work. */
  private static final int BORROWING_MARKS =
      CompletedVisit.ESTIMATED_PRE_WEIGHT
          | CompletedVisit.STANDS_IN
          | CompletedVisit.CONFLICTING_HEIGHTS;

  private final String key;
  private final boolean isPart;
  private final FileIntake intake;
  private final ByPatient.Task task;
  private final List<Row> rows = new ArrayList<>();
  private final List<Measured> measured = new ArrayList<>();
  private final List<Measured> pressures = new ArrayList<>();
  private final Run run;

  /** The FHIR resource that each row was made of. */
  final IdentityHashMap<Row, Provenance> resources = new IdentityHashMap<>();

  /** Her id and carried columns, by the records that say who she is, and by all the others. */
  private final List<String> ofPerson = new ArrayList<>();

  private final List<String> ofOthers = new ArrayList<>();

  PatientJoin(ByPatient.KeyRecords records, FileIntake intake, ByPatient.Task task) {
    this(records.key, records.all(), records.isPart, intake, task);
  }

  PatientJoin(
      String key,
      List<ClinicRecord> records,
      boolean isPart,
      FileIntake intake,
      ByPatient.Task task) {
    this.key = key;
    this.isPart = isPart;
    this.intake = intake;
    this.task = task;
    this.run = new Run(Integer.MAX_VALUE, intake.settings.asOf());
    for (ClinicRecord record : records) {
      if (record instanceof Row row) {
        rows.add(row);
      } else if (record instanceof Measured one) {
        measured.add(one);
      }
    }
    if (measured.stream().anyMatch(one -> Measurements.isImperial(one.observed().height))) {
      measured.replaceAll(one -> one.observed().mayBePounds ? needingUnit(one) : one);
    }
  }

  /** Makes a weight faulty: it has no unit, and her height is in feet or inches. */
  private static Measured needingUnit(Measured one) {
    Observed each = one.observed();
    boolean weighing = each.visit.weight() != null;
    Weight weight = requireNonNull(weighing ? each.visit.weight() : each.visit.preWeight());
    Rejection why =
        Measurements.needsUnit(weighing ? Fields.WEIGHT : Fields.PRE_WEIGHT, weight.kg())
            .rejecting(one.row().origin(), "");
    RecordFault fault =
        new RecordFault(
            why.reason().code(),
            why.field(),
            why.value(),
            weighing,
            weighing ? each.day : null,
            null);
    Visit rest = each.visit.withWeight(null).withPreWeight(null);
    return new Measured(
        one.row().with(Facts.of(fault), why),
        new Observed(each.concept, each.day, Observed.Soundness.FAULTY, rest),
        one.from(),
        one.keyFault());
  }

  /**
   * Returns the rows for a history to store: her own, and those that her observations make. The
   * other observations get their results here.
   */
  List<Row> rows(List<Entry> stored) {
    if (measured.isEmpty()) {
      return rows;
    }
    decide(stored);
    for (Measured one : measured) {
      Role role = one.observed().role;
      Rejection keyFault = keyFault(one);
      if (role != Role.WEIGHING
          && role != Role.RECORD
          && (role != Role.FAULTY || keyFault != null)) {
        settle(one, role);
      } else if (keyFault != null) {
        reject(one, keyFault);
      } else {
        Row row = rowOf(one, one.observed().visit);
        row = role == Role.FAULTY ? row : intake.reader.checked(row);
        keep(
            one,
            row.rejection() != null
                ? row
                : row.with(one.observed().facts(row.facts().visit()), null));
      }
    }
    boolean isKnown =
        !isPart
            && (!rows.isEmpty() || !stored.isEmpty())
            && measured.stream().noneMatch(one -> one.observed().role == Role.FILTERED_OUT);
    Pressures.paired(pressures)
        .forEach(
            (one, reading) -> {
              if (isKnown) {
                keep(one, Pressures.rowOf(one, texts(one), reading));
              } else {
                settle(one, Role.NO_PREGNANCY);
              }
            });
    return rows;
  }

  private void keep(Measured one, Row row) {
    rows.add(row);
    if (!one.from().resource().isEmpty()) {
      resources.put(row, one.from());
    }
  }

  /** Completes each weighing by the rules of a history that holds only this run's records. */
  void complete() {
    if (measured.isEmpty()) {
      return;
    }
    List<Entry> entries = decide(List.of());
    pressures.forEach(
        one -> task.results().context(one.row().position(), CLINIC.get("pressure-unused")));
    Map<LocalDate, CompletedVisit> byDay = new HashMap<>();
    if (measured.stream().anyMatch(one -> one.observed().role == Role.WEIGHING)) {
      for (Measured one : measured) {
        if (one.observed().role == Role.WEIGHING || one.observed().role == Role.RECORD) {
          entries.add(Entry.of(one.observed().visit, run));
        }
      }
      PatientTimeline timeline =
          new PatientTimeline(Patient.of(key, entries), intake.settings.rules());
      for (Pregnancy pregnancy : timeline.pregnancies().all()) {
        timeline
            .weighings(pregnancy)
            .forEach(weighing -> byDay.put(weighing.date(), weighing.completed()));
      }
    }
    for (Measured one : measured) {
      Observed each = one.observed();
      if (each.role == Role.WEIGHING) {
        CompletedVisit day = byDay.getOrDefault(each.day, new CompletedVisit(each.visit, 0));
        Visit visit = day.visit().withWeight(each.visit.weight());
        CompletedVisit completed = new CompletedVisit(visit, day.marks() & BORROWING_MARKS);
        Row row = rowOf(one, visit);
        task.results().visit(row, row.texts(), new HistoryJudge.Subject(completed, null, null));
      } else {
        settle(one, each.role == Role.RECORD ? Role.LENDS : each.role);
      }
    }
  }

  /** Gives each observation its role, and returns what her other records lend to them. */
  private List<Entry> decide(List<Entry> stored) {
    List<Entry> known = new ArrayList<>();
    for (Row row : rows) {
      if (row.facts().fault() == null && known.size() < Patient.MOST_RECORDS) {
        known.add(Entry.of(row.facts().visit().withWeight(null), run));
        fill(ofOthers, row.texts());
      }
    }
    known.addAll(stored);
    measured.forEach(
        one ->
            fill(
                one.observed().concept == Concept.PERSON ? ofPerson : ofOthers, one.row().texts()));
    List<Observed> current = currentVersions();
    measured.removeIf(new HashSet<>(pressures)::contains);
    if (isPart || current.size() > Patient.MOST_RECORDS) {
      boolean mayBePregnant =
          !known.isEmpty()
              || intake.settings.allPregnant()
              || current.stream().anyMatch(Observed::isSign);
      boolean refused = isPart || mayBePregnant || measured.size() >= MOST_OF_ANYONE;
      current.forEach(each -> each.role = refused ? Role.TOO_MANY_OBSERVATIONS : Role.NO_PREGNANCY);
    } else {
      long undated =
          RoleAssignment.assign(
              current, known, run, isOnTwoServers(), intake.settings.allPregnant());
      if (current.stream()
          .anyMatch(each -> each.concept == Concept.LMP && each.role == Role.NO_PREGNANCY)) {
        task.steps().add(() -> intake.onlyLastPeriod++);
      }
      task.steps().add(() -> intake.datedOnlyByDiagnosis += undated);
    }
    return known;
  }

  /** Only the latest version of a FHIR resource counts, and not even that if it is withdrawn. */
  private List<Observed> currentVersions() {
    Map<String, Long> latest = new HashMap<>();
    measured.forEach(one -> latest.merge(one.from().resource(), one.from().version(), Math::max));
    List<Observed> current = new ArrayList<>();
    for (Measured one : measured) {
      long version = one.from().version();
      if (version != 0 && version < latest.getOrDefault(one.from().resource(), 0L)) {
        one.observed().role = Role.REPLACED;
      } else if (one.observed().concept == Concept.WITHDRAWN
          || intake.deletions.covers(one.from(), intake.fileOf(one.row()))) {
        one.observed().role = Role.WITHDRAWN;
      } else if (one.observed().concept.isPressure()) {
        pressures.add(one);
      } else {
        current.add(one.observed());
      }
    }
    return current;
  }

  /** An id is unique on one server only. A {@code patientKey} such as a CPF is so everywhere. */
  private boolean isOnTwoServers() {
    return !measured.isEmpty()
        && key.equals(texts(measured.get(0)).get(0))
        && measured.stream()
                .map(one -> one.from().server())
                .filter(server -> !server.isEmpty())
                .distinct()
                .count()
            > 1;
  }

  /** Returns why a history cannot tell whose an observation is. Her Patient's key serves for it. */
  private @Nullable Rejection keyFault(Measured one) {
    if (!PatientKey.parts(key).get(0).isEmpty()) {
      return null;
    }
    return measured.stream()
        .filter(each -> each.observed().concept == Concept.PERSON)
        .findFirst()
        .orElse(one)
        .keyFault();
  }

  private Row rowOf(Measured one, Visit visit) {
    Row own = one.row().named(texts(one));
    Rejection fault = own.rejection();
    return fault == null
        ? own.with(Facts.of(visit), null)
        : own.with(Facts.of(requireNonNull(own.facts().fault())), about(one, fault));
  }

  /** Gives the result of an observation that makes no row. */
  private void settle(Measured one, Role role) {
    long position = one.row().position();
    switch (role) {
      case WITHDRAWN -> task.results().context(position, Observation.WITHDRAWN);
      case FILTERED_OUT -> task.results().context(position, RowFilter.CAUSE);
      case FAULTY -> reject(one, requireNonNull(one.row().rejection()));
      case TWO_PEOPLE, TOO_MANY_OBSERVATIONS -> {
        String shown = Messages.excerpt(texts(one).get(0));
        Message why = CLINIC.get(role.code(), shown, Patient.MOST_RECORDS);
        reject(one, new Rejection(one.row().origin(), "", "id", shown, why, ""));
      }
      default -> task.results().context(position, CLINIC.get(role.code()));
    }
  }

  private void reject(Measured one, Rejection why) {
    task.results().rejection(one.row().position(), about(one, why));
  }

  private Rejection about(Measured one, Rejection why) {
    return new Rejection(
        one.row().origin(), texts(one).get(0), why.field(), why.value(), why.reason(), why.raw());
  }

  /**
   * Returns an observation's texts, completed. Her own record outranks it, as it may be a bare URN.
   */
  private List<String> texts(Measured one) {
    List<String> texts = new ArrayList<>(ofPerson);
    fill(texts, one.row().texts());
    fill(texts, ofOthers);
    return texts;
  }

  private static void fill(List<String> texts, List<String> from) {
    for (int i = 0; i < from.size(); i++) {
      if (i == texts.size()) {
        texts.add(from.get(i));
      } else if (texts.get(i).isEmpty()) {
        texts.set(i, from.get(i));
      }
    }
  }
}
