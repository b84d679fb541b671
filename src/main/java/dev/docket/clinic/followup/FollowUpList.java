package dev.docket.clinic.followup;

import static dev.docket.messages.Bundles.FOLLOW_UP;
import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.ListState;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.merge.UndatedRecords;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.SortedSpool;
import dev.docket.clinic.store.History;
import dev.docket.clinic.store.Patients;
import dev.docket.core.Column;
import dev.docket.core.Listing;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.input.rows.Row;
import dev.docket.parallel.OrderedWork;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whom to call, worked out anew each night from the stored records. The lines wait in a spool, so
 * the list can be of any length.
 */
public final class FollowUpList implements AutoCloseable {
  private static final int PATIENTS_A_TASK = 256;

  private final Patients patients;
  private final ListSettings settings;
  private final ListRules rules;
  private final List<FollowUpColumn> columns;
  private final LineCodec codec = new LineCodec();
  private final SortedSpool lines = new SortedSpool();
  private final Map<Priority, Long> counts = new EnumMap<>(Priority.class);
  private final SortedSet<String> groups = new TreeSet<>();
  private @Nullable LocalDate latestVisit;

  public FollowUpList(History history, ListSettings settings) {
    this.patients = history.patients();
    this.settings = settings;
    this.rules =
        new ListRules(
            settings, history.rosters().teams(), history.runs().nightAfter(settings.asOf()));
    this.columns = FollowUpColumn.all(settings.labelColumns());
  }

  /** Goes through the patients who may be listed, and stores each change of their places. */
  public void compile(Run run, int threads) {
    try (OrderedWork<List<Runnable>> work =
        new OrderedWork<>(threads, steps -> steps.forEach(Runnable::run))) {
      List<Patients.Packed> batch = new ArrayList<>();
      patients.forEachCandidate(
          settings.asOf(),
          rules.limits().reach(),
          candidate -> {
            batch.add(candidate);
            if (batch.size() == PATIENTS_A_TASK) {
              submit(batch, run, work);
            }
          });
      submit(batch, run, work);
      work.drain();
    }
  }

  /** Returns how many patients are listed under each priority, in the list's order. */
  public Map<String, Long> counts() {
    Map<String, Long> byWord = new LinkedHashMap<>();
    Stream.of(Priority.values())
        .forEach(one -> byWord.put(one.word(), counts.getOrDefault(one, 0L)));
    return byWord;
  }

  /** Says how long the list is. */
  public Message headline() {
    long total = counts.values().stream().mapToLong(Long::longValue).sum();
    return FOLLOW_UP.get("listed", settings.asOf(), total, counts.getOrDefault(Priority.ACT, 0L));
  }

  /** Returns the day of the history's latest weighing up to {@code asOf}; null if it has none. */
  public @Nullable LocalDate latestVisit() {
    return latestVisit != null ? latestVisit : patients.lastWeighing(settings.asOf());
  }

  /** Adds groups that get a list even if nobody is on it, and returns all that get one. */
  public Set<String> include(Collection<String> more) {
    groups.addAll(more);
    return groups;
  }

  public Listing listing() {
    return new Lines(null);
  }

  /** Works out where one stored patient stands, and changes nothing. */
  public PatientReport report(Patient patient) {
    List<ListState> states =
        patients.read(requireNonNull(patients.load(patient.key()))).orElseThrow().states();
    ListRules.Decision decision = rules.decide(patient, states);
    Line line = decision.line();
    return new PatientReport(
        decision.standing(),
        line == null ? null : new FollowUp(line, settings, columns, key -> decision.standing()),
        states);
  }

  @Override
  public void close() {
    lines.close();
  }

  private void submit(List<Patients.Packed> batch, Run run, OrderedWork<List<Runnable>> work) {
    List<Patients.Packed> taken = List.copyOf(batch);
    batch.clear();
    long bytes = 1;
    for (Patients.Packed candidate : taken) {
      bytes += candidate.size();
    }
    work.submit(
        () -> {
          ByteWriter out = new ByteWriter();
          List<Runnable> steps = new ArrayList<>();
          for (Patients.Packed candidate : taken) {
            consider(candidate, run, out, steps);
          }
          return steps;
        },
        bytes);
  }

  /** Runs on any thread, and adds the steps that are left for the history's own. */
  private void consider(Patients.Packed candidate, Run run, ByteWriter out, List<Runnable> steps) {
    Patients.Stored read = patients.read(candidate).orElse(null);
    if (read == null) {
      return;
    }
    Patient stored = read.patient();
    // A baseline that found no pregnancy on its own night may find one tonight.
    Optional<Patient> placed = UndatedRecords.place(stored, run);
    if (placed.isPresent()) {
      Patients.Packed packed = patients.pack(placed.get());
      steps.add(() -> patients.save(packed));
    }
    List<ListState> states = read.states();
    ListRules.Decision decision = rules.decide(placed.orElse(stored), states);
    List<ListState> tonight = decision.states();
    if (!tonight.equals(states)) {
      steps.add(() -> patients.saveStates(candidate, tonight));
    }
    Weighing latest = decision.standing().latest();
    if (latest != null) {
      LocalDate weighed = latest.date();
      steps.add(() -> latestVisit = Days.later(weighed, latestVisit));
    }
    Line line = decision.line();
    String group =
        settings
            .carried()
            .groupBy()
            .map(column -> stored.labels().get(column, decision.standing().enrolment()))
            .orElse("");
    if (line != null || !group.isEmpty()) {
      steps.add(() -> groups.add(group));
    }
    if (line != null) {
      byte[] packed = codec.write(line, decision.standing().reasons().get(0).urgency(), out);
      steps.add(() -> add(line, packed));
    }
  }

  private void add(Line line, byte[] packed) {
    lines.add(packed);
    counts.merge(line.priority(), 1L, Long::sum);
  }

  private Standing standing(String key) {
    return rules.standing(requireNonNull(patients.find(key)));
  }

  /** The whole list, or one group's lines. */
  private final class Lines implements Listing {
    private final @Nullable String group;

    Lines(@Nullable String group) {
      this.group = group;
    }

    @Override
    public String name() {
      return "follow-up";
    }

    @Override
    public Messages messages() {
      return FOLLOW_UP;
    }

    @Override
    public List<Column> columns() {
      return columns.stream().map(FollowUpColumn::column).toList();
    }

    @Override
    public void forEach(Consumer<Row> action) {
      Comparator<String> order = settings.carried().groupOrder();
      Predicate<List<String>> wanted =
          labels ->
              group == null
                  || order.compare(group, FollowUp.groupOf(labels, settings.carried())) == 0;
      lines.forEach(
          packed -> {
            Line line = codec.read(packed, wanted);
            if (line != null) {
              action.accept(new FollowUp(line, settings, columns, FollowUpList.this::standing));
            }
          });
    }

    @Override
    public List<String> groups() {
      return groups.stream().filter(name -> group == null || group.equals(name)).toList();
    }

    @Override
    public Optional<Listing> inGroup(String name) {
      return Optional.of(new Lines(name));
    }
  }
}
