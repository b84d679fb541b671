package dev.docket.weightgain.history;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Carried;
import dev.docket.core.Column;
import dev.docket.core.Decimal;
import dev.docket.core.Listing;
import dev.docket.core.Messages;
import dev.docket.weightgain.Rules;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whom to call, worked out anew from the stored visits. The rows wait in a temporary table, so the
 * list can be of any length.
 */
final class FollowUpList implements Listing {
  /** One pregnancy's visits, where it stands, and the reasons to list her for it, if any. */
  private record Call(List<Weighing> visits, Standing standing, List<Reason> reasons) {
    boolean isPressing() {
      return !reasons.isEmpty() && reasons.get(0).priority().compareTo(Priority.OVERDUE) < 0;
    }
  }

  private final Database database;
  private final Patients patients;
  private final HistorySettings settings;
  private final Rules rules;
  private final Triage triage;
  private final List<FollowUpColumn> columns;
  private final Map<String, Long> counts = new LinkedHashMap<>();

  FollowUpList(Database database, HistorySettings settings, Rules rules, Triage triage) {
    this.database = database;
    this.patients = new Patients(database);
    this.settings = settings;
    this.rules = rules;
    this.triage = triage;
    this.columns = FollowUpColumn.all(settings.carried());
    Stream.of(Priority.values())
        .sorted(Comparator.comparingInt(Priority::place))
        .forEach(priority -> counts.put(priority.word(), 0L));
  }

  /** Goes through the patients, and returns how many are listed under each priority. */
  Map<String, Long> compile() {
    database.temporaryTable("listed", "place, urgency, key, labels, standing");
    patients.forEachActive(settings.asOf(), triage.reach(), this::consider);
    return counts;
  }

  @Override
  public String name() {
    return "follow-up";
  }

  @Override
  public Messages messages() {
    return Text.HISTORY;
  }

  @Override
  public List<Column> columns() {
    return columns.stream().map(FollowUpColumn::column).toList();
  }

  @Override
  public void forEach(Consumer<Row> action) {
    try (Cursor rows =
        database.query(
            "SELECT key, labels, standing FROM listed ORDER BY place, urgency DESC, key")) {
      while (rows.next()) {
        String key = rows.text();
        Labels labels = Labels.parse(rows.text());
        Standing standing = readStanding(rows.packed());
        action.accept(new FollowUp(this, key, labels, standing, triage.reasons(standing)));
      }
    }
  }

  Carried carried() {
    return settings.carried();
  }

  @Nullable Object cell(FollowUp row, int column) {
    return columns.get(column).cell().of(row);
  }

  List<Weighing> visitsOf(String key) {
    return List.copyOf(requireNonNull(callFor(patients.find(key))).visits());
  }

  private void consider(Patient patient) {
    Call call = callFor(patient);
    if (call != null && !call.reasons().isEmpty()) {
      counts.merge(call.reasons().get(0).priority().word(), 1L, Long::sum);
      write(patient, call.standing(), call.reasons().get(0));
    }
  }

  /** Sums up the pregnancy that she is listed by; null if none is under way. */
  private @Nullable Call callFor(Patient patient) {
    Chart chart = new Chart(patient.entries());
    Pregnancy current = chart.latest(settings.asOf());
    Call call = current == null ? null : callFor(chart, current);
    if (current == null || call == null || call.isPressing()) {
      return call;
    }
    // An old or mistyped last period must not hide her latest visit.
    Pregnancy misdated = chart.misdated(current, settings.asOf());
    Call astray = misdated == null ? null : callFor(chart, misdated);
    return astray != null && astray.isPressing() ? astray : call;
  }

  private @Nullable Call callFor(Chart chart, Pregnancy pregnancy) {
    List<Weighing> visits = chart.weighings(pregnancy, rules).upTo(settings.asOf());
    Standing standing =
        triage.standing(
            pregnancy,
            visits,
            settings.asOf(),
            () -> new Runs(database).dayOf(pregnancy.firstRun()));
    return standing == null ? null : new Call(visits, standing, triage.reasons(standing));
  }

  private void write(Patient patient, Standing standing, Reason first) {
    Weighing latest = standing.latest();
    Values row =
        new Values().add(standing.dayNow(), standing.daysUnweighed(), standing.rapidGain());
    String packed = Packed.of(latest == null ? row : latest.write(row));
    database.insert(
        "listed",
        new Values()
            .add(
                first.priority().place(),
                first.urgency(),
                patient.key(),
                patient.storedLabels(),
                packed));
  }

  private Standing readStanding(Packed row) {
    int dayNow = row.integer();
    int daysUnweighed = row.integer();
    Decimal rapidGain = row.decimalOrNull();
    Weighing latest = row.hasMore() ? Weighing.read(row, rules) : null;
    return new Standing(latest, dayNow, daysUnweighed, rapidGain);
  }
}
