package dev.docket.clinic.record;

import dev.docket.weightgain.Visit;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One stored record of a patient. A record that is read again stays one entry.
 *
 * @param firstRun the run that first read it
 * @param read its latest reading
 * @param rosters every roster that supplied it, the oldest first
 * @param placedOn for a record with no date, a day that picks out its pregnancy; null until then
 */
public record Entry(
    Facts facts,
    Run firstRun,
    RecordOrigin read,
    List<Roster> rosters,
    @Nullable LocalDate placedOn) {

  /**
   * Puts first the entry to believe: the latest run's, the newest file's, the newest roster's, the
   * latest visit's. The order in which files happened to be read plays no part.
   */
  public static final Comparator<Entry> BEST_FIRST = (a, b) -> b.compareRank(a);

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

  /** Tells whether neither entry can be taken for a correction of the other. */
  public boolean arrivedWith(Entry other) {
    Roster mine = roster();
    Roster theirs = other.roster();
    return read.compareRank(other.read) == 0
        && (mine == null || theirs == null || mine.day().equals(theirs.day()));
  }

  public Entry with(Facts other) {
    return new Entry(other, firstRun, read, rosters, placedOn);
  }

  public Entry with(RecordOrigin other) {
    return new Entry(facts, firstRun, other, rosters, placedOn);
  }

  public Entry placed(LocalDate day) {
    return new Entry(facts, firstRun, read, rosters, day);
  }

  private int compareRank(Entry other) {
    int order = read.compareRank(other.read);
    if (order == 0) {
      Roster mine = roster();
      Roster theirs = other.roster();
      order =
          mine == null || theirs == null
              ? Boolean.compare(mine != null, theirs != null)
              : mine.compareTo(theirs);
    }
    return order != 0 ? order : Facts.compare(facts, other.facts);
  }
}
