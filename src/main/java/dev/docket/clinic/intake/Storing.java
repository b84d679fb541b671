package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.intake.ByPatient.KeyRecords;
import dev.docket.clinic.intake.ByPatient.Task;
import dev.docket.clinic.intake.ClinicRecord.Link;
import dev.docket.clinic.intake.ClinicRecord.Row;
import dev.docket.clinic.record.Contact;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.merge.Arrival;
import dev.docket.clinic.record.merge.BirthDates;
import dev.docket.clinic.record.merge.CutOffCheck;
import dev.docket.clinic.record.merge.PatientMerge;
import dev.docket.clinic.store.History;
import dev.docket.clinic.store.Links;
import dev.docket.clinic.store.Patients;
import dev.docket.clinic.store.Resources;
import dev.docket.core.Origin;
import dev.docket.input.files.TeamFolder;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Merges the run's records into the history, one patient at a time, so that the order of the files
 * does not matter. Workers merge; only the calling thread touches the history.
 */
final class Storing implements ByPatient.Decider {
  private final Patients patients;
  private final Links links;
  private final Resources resources;
  private final FileIntake files;
  private final Linking linking;
  private final PatientMerge merge;
  private final Completion completion;
  private final Groups groups;
  private final TeamLimits limits;
  private final Run run;
  private final boolean startsEmpty;
  private final boolean anyMayHoldErased;
  private final boolean groupsByTeam;
  private final CutOffCheck rosters = new CutOffCheck();
  private final Strangers strangers = new Strangers();

  Storing(
      History history,
      HistorySettings settings,
      Run run,
      FileIntake files,
      Linking linking,
      Groups groups,
      TeamLimits limits) {
    this.limits = limits;
    this.groups = groups;
    this.patients = history.patients();
    this.links = history.links();
    this.resources = history.resources();
    this.run = run;
    this.files = files;
    this.linking = linking;
    this.merge = new PatientMerge(run, settings.carried());
    this.completion = new Completion(settings);
    this.startsEmpty = patients.isEmpty();
    this.anyMayHoldErased = files.files().stream().anyMatch(file -> file.mayHoldErased);
    this.groupsByTeam = ClinicFields.groupsByTeam(settings.carried());
  }

  /** Returns which women this run found on which rosters. */
  CutOffCheck rosters() {
    return rosters;
  }

  Strangers strangers() {
    return strangers;
  }

  /** Returns the kept and group columns that were empty for every visit; none without a visit. */
  List<String> neverFilled() {
    return completion.neverFilled();
  }

  @Override
  public Consumer<Task> prepare(KeyRecords of) {
    Link link = of.link;
    Patients.Packed stored = load(of.key, of);
    Patients.Packed ofCns = link == null ? null : load(link.otherKey(), of);
    return task -> {
      if (stored == null && ofCns == null && passesOverErased(of, task)) {
        unlink(link, task);
      } else if (of.isPart) {
        task.results().belongTo("", "");
        refuse(
            of.key,
            new PatientJoin(of, files, task).rows(List.of()),
            Collections.emptySortedSet(),
            task);
        unlink(link, task);
      } else if (link == null) {
        store(unpack(of.key, stored), of.all(), task);
      } else {
        join(of, unpack(of.key, stored), link, ofCns, task);
      }
    };
  }

  /** Passes over an unknown patient if all her records are in files that may hold an erased one. */
  private boolean passesOverErased(KeyRecords of, Task task) {
    if (!anyMayHoldErased) {
      return false;
    }
    List<Row> rows = of.all().stream().map(ClinicRecord::rowOf).filter(Objects::nonNull).toList();
    boolean erased = rows.stream().allMatch(row -> files.fileOf(row).mayHoldErased);
    if (erased) {
      rows.forEach(row -> task.results().context(row.position(), CLINIC.get("maybe-erased")));
    }
    return erased;
  }

  private Patients.@Nullable Packed load(String key, KeyRecords records) {
    Patients.Packed stored = startsEmpty ? null : patients.load(key);
    records.bytes += stored == null ? 0 : stored.size();
    return stored;
  }

  private Patient unpack(String key, Patients.@Nullable Packed stored) {
    return stored == null ? Patient.of(key, List.of()) : patients.unpack(stored);
  }

  /** Joins her records with those of the CNS that is newly hers, unless the birth dates differ. */
  private void join(
      KeyRecords of, Patient stored, Link link, Patients.@Nullable Packed underCns, Task task) {
    Patient ofCns = unpack(link.otherKey(), underCns);
    List<ClinicRecord> withCpf = of.unpack(cameByCns -> !cameByCns);
    List<ClinicRecord> without = of.unpack(cameByCns -> cameByCns);
    List<Entry> hers = withEntries(stored, withCpf);
    if (BirthDates.of(hers).size() > 1 || BirthDates.differ(hers, withEntries(ofCns, without))) {
      unlink(link, task);
      task.steps().add(() -> linking.refuse("link-births", link.origin()));
      store(stored, withCpf, task);
      store(ofCns, without, task);
    } else if (!store(
        underCns == null ? stored : PatientMerge.join(stored, ofCns), of.all(), task)) {
      unlink(link, task);
    } else if (underCns != null) {
      task.steps().add(() -> patients.replace(link.otherKey(), stored.key()));
    }
  }

  /** Merges a patient's records and works out their results. It tells whether she is stored. */
  private boolean store(Patient stored, List<ClinicRecord> records, Task task) {
    task.results().belongTo(stored.key(), groups.of(stored));
    List<ClinicRecord> allowed =
        limits.screen(stored, records, files::fileOf, some -> with(stored, some), task.results());
    PatientJoin join = new PatientJoin(stored.key(), allowed, false, files, task);
    List<Row> rows = join.rows(stored.entries());
    List<Arrival> arrivals = new ArrayList<>(rows.size());
    boolean known = !stored.entries().isEmpty();
    boolean inRoster = false;
    for (Row row : rows) {
      InputFile file = files.fileOf(row);
      known |= !row.has(Row.GUESSED);
      if (!row.has(Row.GUESSED) || file.isOfClinic()) {
        arrivals.add(arrival(row, stored));
        inRoster |= file.roster != null;
      }
    }
    PatientMerge.Result merged =
        known && !arrivals.isEmpty() ? merge.merge(stored, arrivals) : null;
    Patient patient = merged == null ? null : merged.patient();
    if (merged == null || patient == null || merged.birthDates().size() > 1) {
      refuse(
          stored.key(),
          rows,
          merged == null ? Collections.emptySortedSet() : merged.birthDates(),
          task);
    } else {
      task.results().belongTo(stored.key(), groups.of(patient));
      groups.watch(stored, patient).ifPresent(task.steps()::add);
      completion.complete(patient, rows, files::fileOf, task.results());
    }
    if (patient == null) {
      return false;
    }
    Patients.Packed packed = patients.pack(patient);
    task.steps().add(() -> patients.save(packed));
    join.resources.forEach(
        (row, from) -> {
          String digest = Deletions.digest(row);
          task.steps()
              .add(() -> resources.add(from.resource(), from.server(), stored.key(), digest));
        });
    List<Origin> ofStranger = Strangers.among(rows, patient);
    if (!ofStranger.isEmpty()) {
      task.steps().add(() -> strangers.add(ofStranger));
    }
    if (inRoster) {
      List<Roster> hers =
          patient.entries().stream().flatMap(entry -> entry.rosters().stream()).toList();
      task.steps().add(() -> rosters.count(hers));
    }
    return true;
  }

  private Patient with(Patient stored, List<Row> rows) {
    List<Arrival> arrivals = rows.stream().map(row -> arrival(row, stored)).toList();
    return rows.isEmpty()
        ? stored
        : Objects.requireNonNullElse(merge.merge(stored, arrivals).patient(), stored);
  }

  private void refuse(String key, List<Row> rows, SortedSet<LocalDate> birthDates, Task task) {
    for (Row row : rows) {
      if (row.rejection() == null) {
        task.steps().add(() -> files.fileOf(row).mustBeReadAgain = true);
      }
      Completion.reject(
          row,
          completion.refusal(key, row, birthDates),
          files.fileOf(row).wasReadBefore,
          task.results());
    }
  }

  private void unlink(@Nullable Link link, Task task) {
    if (link != null) {
      task.steps().add(() -> links.remove(link.otherKey()));
    }
  }

  private List<Entry> withEntries(Patient stored, List<ClinicRecord> records) {
    List<Entry> entries = new ArrayList<>(stored.entries());
    for (ClinicRecord record : records) {
      Row row = ClinicRecord.rowOf(record);
      if (row != null) {
        Arrival arrival = arrival(row, stored);
        List<Roster> in = arrival.roster() == null ? List.of() : List.of(arrival.roster());
        entries.add(new Entry(arrival.facts(), run, arrival.read(), in, null));
      }
    }
    return entries;
  }

  private Arrival arrival(Row row, Patient stored) {
    InputFile file = files.fileOf(row);
    RecordOrigin read = file.reading(row.origin().line());
    ClinicRecord.Call call = row.call();
    List<String> texts = row.texts();
    Roster roster = file.roster;
    if (file.team.isPresent()) {
      // A woman whom a team adds is that team's, and no row there can hand her to another.
      TeamFolder team = file.team.get();
      texts = new ArrayList<>(texts);
      texts.set(
          texts.size() - 1,
          Stream.of(groups.of(stored), Groups.namedIn(row), roster == null ? "" : roster.team())
              .filter(team::isOf)
              .findFirst()
              .orElseGet(team::group));
    } else if (groupsByTeam && roster != null && texts.get(texts.size() - 1).isBlank()) {
      texts = new ArrayList<>(texts);
      texts.set(texts.size() - 1, roster.team());
    }
    return new Arrival(
        row.facts(),
        read,
        roster,
        texts,
        call == null
            ? null
            : new Contact(
                call.date(),
                call.reached(),
                call.note(),
                call.again(),
                row.facts().outcome(),
                row.has(Row.IN_WORKSHEET),
                run,
                read),
        row.pressure(),
        row.has(Row.LEAVES_END_EMPTY),
        row.has(Row.LEAVES_OUTCOME_EMPTY),
        row.practices());
  }
}
