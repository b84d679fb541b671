package dev.docket.clinic.intake;

import static java.util.Objects.requireNonNull;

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
import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.store.History;
import dev.docket.clinic.store.Links;
import dev.docket.clinic.store.Patients;
import dev.docket.core.Origin;
import dev.docket.parallel.OrderedWork;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The third step: merges the run's records into the history, one patient at a time, so that the
 * order of the files does not matter. Workers merge; only the calling thread touches the history.
 */
final class Storing {
  private static final int BYTES_A_TASK = 1 << 16;

  /** Far more rows than years of nightly exports give one woman. */
  private static final int MOST_ROWS = 100_000;

  private final Patients patients;
  private final Links links;
  private final HistorySettings settings;
  private final Spools spools;
  private final FileIntake files;
  private final Linking linking;
  private final PatientMerge merge;
  private final Completion completion;
  private final Run run;
  private final boolean startsEmpty;
  private final boolean groupsByTeam;
  private final CutOffCheck rosters = new CutOffCheck();
  private final Strangers strangers = new Strangers();

  private List<KeyRecords> batch = new ArrayList<>();
  private long batchBytes;

  Storing(
      History history,
      HistorySettings settings,
      Run run,
      Spools spools,
      FileIntake files,
      Linking linking) {
    this.patients = history.patients();
    this.links = history.links();
    this.settings = settings;
    this.run = run;
    this.spools = spools;
    this.files = files;
    this.linking = linking;
    this.merge = new PatientMerge(run, settings.carried());
    this.completion = new Completion(settings, spools.results);
    this.startsEmpty = patients.isEmpty();
    this.groupsByTeam =
        settings.carried().groupBy().filter(name -> ClinicFields.isNamed("team", name)).isPresent();
  }

  void run() {
    try (OrderedWork<List<Runnable>> work =
        new OrderedWork<>(settings.threads(), steps -> steps.forEach(Runnable::run))) {
      KeyRecords current = null;
      for (byte[] item : spools.byKey) {
        ByteReader in = new ByteReader(item);
        String key = in.text();
        boolean sameKey = current != null && current.key.equals(key);
        if (current == null || !sameKey || current.items.size() == MOST_ROWS) {
          if (current != null && sameKey) {
            current.isPart = true;
          }
          if (batchBytes >= BYTES_A_TASK) {
            submit(work);
          }
          current = new KeyRecords(key, load(key));
          current.isPart = sameKey;
          batch.add(current);
        }
        if (in.flag()) {
          current.items.add(item);
          batchBytes += item.length;
        } else {
          String cns = in.text();
          current.link =
              new KeyRecords.NewLink(cns, Results.readOrigin(spools.values, in), load(cns));
        }
      }
      submit(work);
      work.drain();
    }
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

  private Patients.@Nullable Packed load(String key) {
    Patients.Packed stored = startsEmpty ? null : patients.load(key);
    batchBytes += stored == null ? 0 : stored.size();
    return stored;
  }

  private void submit(OrderedWork<List<Runnable>> work) {
    List<KeyRecords> taken = batch;
    long bytes = batchBytes;
    batch = new ArrayList<>();
    batchBytes = 0;
    work.submit(
        () -> {
          Task task = new Task();
          taken.forEach(task::store);
          return task.steps;
        },
        1 + bytes);
  }

  /** The work on some keys, on any thread. It gathers the steps that are left for the history's. */
  private final class Task {
    final List<Runnable> steps = new ArrayList<>();
    private final List<byte[]> results = new ArrayList<>();
    private final ByteWriter out = new ByteWriter();

    Task() {
      steps.add(() -> results.forEach(spools.results::add));
    }

    void store(KeyRecords of) {
      List<Incoming> records = of.records(spools.values);
      Patient stored = unpack(of.key, of.stored);
      KeyRecords.NewLink link = of.link;
      if (of.isPart) {
        refuse(of.key, records, Collections.emptySortedSet());
        unlink(link);
      } else if (link == null) {
        store(stored, records);
      } else {
        join(stored, records, link);
      }
    }

    /**
     * Joins her records with those of the CNS that is newly hers, unless the birth dates differ.
     */
    private void join(Patient stored, List<Incoming> records, KeyRecords.NewLink link) {
      Patient ofCns = unpack(link.cns(), link.stored());
      Map<Boolean, List<Incoming>> byCns =
          records.stream().collect(Collectors.partitioningBy(one -> one.has(Incoming.BY_CNS)));
      List<Incoming> withCpf = requireNonNull(byCns.get(false));
      List<Incoming> without = requireNonNull(byCns.get(true));
      List<Entry> hers = withEntries(stored, withCpf);
      if (BirthDates.of(hers).size() > 1 || BirthDates.differ(hers, withEntries(ofCns, without))) {
        unlink(link);
        steps.add(() -> linking.refuse("link-births", link.origin()));
        store(stored, withCpf);
        store(ofCns, without);
      } else if (!store(
          link.stored() == null ? stored : PatientMerge.join(stored, ofCns), records)) {
        unlink(link);
      } else if (link.stored() != null) {
        steps.add(() -> patients.replace(link.cns(), stored.key()));
      }
    }

    /** Merges a patient's records and works out their results. It tells whether she is stored. */
    private boolean store(Patient stored, List<Incoming> records) {
      List<Arrival> arrivals = new ArrayList<>(records.size());
      boolean known = !stored.entries().isEmpty();
      boolean inRoster = false;
      for (Incoming record : records) {
        InputFile file = files.fileOf(record);
        known |= !record.has(Incoming.GUESSED);
        if (!record.has(Incoming.GUESSED) || file.isOfClinic()) {
          arrivals.add(arrival(record, file));
          inRoster |= file.roster != null;
        }
      }
      PatientMerge.Result merged =
          known && !arrivals.isEmpty() ? merge.merge(stored, arrivals) : null;
      Patient patient = merged == null ? null : merged.patient();
      if (merged == null || patient == null || merged.birthDates().size() > 1) {
        refuse(
            stored.key(),
            records,
            merged == null ? Collections.emptySortedSet() : merged.birthDates());
      } else {
        completion.complete(patient, records, files::fileOf, out, results);
      }
      if (patient == null) {
        return false;
      }
      Patients.Packed packed = patients.pack(patient);
      steps.add(() -> patients.save(packed));
      List<Origin> ofStranger = Strangers.among(records, patient);
      if (!ofStranger.isEmpty()) {
        steps.add(() -> strangers.add(ofStranger));
      }
      if (inRoster) {
        List<Roster> hers =
            patient.entries().stream().flatMap(entry -> entry.rosters().stream()).toList();
        steps.add(() -> rosters.count(hers));
      }
      return true;
    }

    private void refuse(String key, List<Incoming> records, SortedSet<LocalDate> birthDates) {
      for (Incoming record : records) {
        if (record.rejection() == null) {
          InputFile file = files.fileOf(record);
          steps.add(() -> file.mustBeReadAgain = true);
        }
        results.add(completion.refusal(key, record, birthDates, out));
      }
    }

    private void unlink(KeyRecords.@Nullable NewLink link) {
      if (link != null) {
        steps.add(() -> links.remove(link.cns()));
      }
    }

    private List<Entry> withEntries(Patient stored, List<Incoming> records) {
      List<Entry> entries = new ArrayList<>(stored.entries());
      for (Incoming record : records) {
        Arrival arrival = arrival(record, files.fileOf(record));
        List<Roster> in = arrival.roster() == null ? List.of() : List.of(arrival.roster());
        entries.add(new Entry(arrival.facts(), run, arrival.read(), in, null));
      }
      return entries;
    }

    private Patient unpack(String key, Patients.@Nullable Packed stored) {
      return stored == null ? Patient.of(key, List.of()) : patients.unpack(stored);
    }

    private Arrival arrival(Incoming record, InputFile file) {
      RecordOrigin read = file.reading(record.origin().line());
      Incoming.Call call = record.call();
      List<String> texts = record.texts();
      Roster roster = file.roster;
      if (groupsByTeam && roster != null && texts.get(texts.size() - 1).isBlank()) {
        texts = new ArrayList<>(texts);
        texts.set(texts.size() - 1, roster.team());
      }
      return new Arrival(
          record.facts(),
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
                  record.facts().outcome(),
                  record.has(Incoming.IN_WORKSHEET),
                  run,
                  read),
          record.pressure(),
          record.has(Incoming.LEAVES_END_EMPTY),
          record.has(Incoming.LEAVES_OUTCOME_EMPTY));
    }
  }
}
