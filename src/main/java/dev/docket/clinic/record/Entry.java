package dev.docket.clinic.record;

import dev.docket.weightgain.Visit;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One stored record of a patient. A record that is read again stays one entry.
 *
 * @param firstRun the run that first read it
 * @param read its latest reading
 * @param rosters every roster that supplied it, the oldest first
 * @param placedOn for a record with no date, a day that picks out its pregnancy; null until then
 * @param arrivals when each {@link Value} arrived; one if all came together, none if in its first
 *     run
 */
public record Entry(
    Facts facts,
    Run firstRun,
    RecordOrigin read,
    List<Roster> rosters,
    @Nullable LocalDate placedOn,
    List<Since> arrivals) {

  /** Makes an entry whose values all arrived in its first run. */
  public Entry(
      Facts facts,
      Run firstRun,
      RecordOrigin read,
      List<Roster> rosters,
      @Nullable LocalDate placedOn) {
    this(facts, firstRun, read, rosters, placedOn, List.of());
  }

  /** Makes the entry of a visit that no history holds. All such entries rank alike. */
  public static Entry of(Visit visit, Run run) {
    return new Entry(
        Facts.of(visit),
        run,
        new RecordOrigin(run, run.number(), Source.UNKNOWN, 0),
        List.of(),
        null);
  }

  public Visit visit() {
    return facts.visit();
  }

  public @Nullable LocalDate date() {
    return facts.date();
  }

  public @Nullable LocalDate start() {
    return facts.start();
  }

  public boolean isWeighing() {
    return visit().weight() != null;
  }

  /** Returns the newest roster that supplied it; null if none did. */
  public @Nullable Roster roster() {
    return rosters.isEmpty() ? null : rosters.get(rosters.size() - 1);
  }

  /** Tells whether it has values but no date, and has yet to be given a pregnancy. */
  public boolean isUnplaced() {
    return placedOn == null && !facts.hasAnyDate() && !facts.isBlank();
  }

  /** Returns when one of its values arrived for her. */
  public Since since(Value value) {
    return arrivals.isEmpty()
        ? Since.of(firstRun)
        : arrivals.get(Value.ALL.indexOf(value) % arrivals.size());
  }

  /** Returns this entry with other arrivals. */
  public Entry arrived(Function<Value, Since> since) {
    List<Since> all = Value.ALL.stream().map(since).toList();
    if (Collections.frequency(all, all.get(0)) == all.size()) {
      all = all.get(0).equals(Since.of(firstRun)) ? List.of() : List.of(all.get(0));
    }
    return new Entry(facts, firstRun, read, rosters, placedOn, all);
  }

  public Entry with(Facts other) {
    return new Entry(other, firstRun, read, rosters, placedOn, arrivals);
  }

  public Entry placed(LocalDate day) {
    return new Entry(facts, firstRun, read, rosters, day, arrivals);
  }
}
