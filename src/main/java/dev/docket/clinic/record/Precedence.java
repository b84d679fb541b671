package dev.docket.clinic.record;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * States which of two records wins, value by value: the one whose value arrived later for her. An
 * export that repeats a height of 1.50 beside a new weighing brings a new weight and an old height,
 * so a nurse's 1.65 of last week still holds.
 *
 * <p>Of values that arrived in one run, a nurse's wins, then the newest roster's, then the latest
 * visit's. The age of a file, and the order in which files are read, play no part.
 */
public final class Precedence {
  private static final Comparator<Entry> IN_ONE_RUN =
      Comparator.comparing(Entry::roster, Comparator.nullsFirst(Comparator.<Roster>naturalOrder()))
          .thenComparing(Entry::facts, Facts::compare);

  private Precedence() {}

  public static Comparator<Entry> bestFirst(Value value) {
    return (a, b) -> {
      int order = compareArrival(value, b, a);
      return order != 0 ? order : IN_ONE_RUN.compare(b, a);
    };
  }

  /** Returns the best of the entries that give a value; null if none does. */
  public static @Nullable Entry best(Value value, List<Entry> entries) {
    Comparator<Entry> order = bestFirst(value);
    Entry best = null;
    for (Entry entry : entries) {
      if (value.in(entry.facts()) != null && (best == null || order.compare(entry, best) < 0)) {
        best = entry;
      }
    }
    return best;
  }

  /**
   * Tells whether one entry's value came later than another's, and so replaces even a visit's own.
   */
  public static boolean corrects(Value value, Entry newer, Entry older) {
    return !newer.since(value).isMigrated() && compareArrival(value, newer, older) > 0;
  }

  /** Tells whether neither of one day's weights can be taken for a correction of the other. */
  public static boolean inConflict(Entry one, Entry other) {
    Roster mine = one.roster();
    Roster theirs = other.roster();
    return one.since(Value.WEIGHT).equals(other.since(Value.WEIGHT))
        && (mine == null || theirs == null || mine.day().equals(theirs.day()));
  }

  private static int compareArrival(Value value, Entry a, Entry b) {
    Since since = a.since(value);
    int order = since.compareTo(b.since(value));
    return order != 0 || since.isMigrated() ? order : typedOn(a).compareTo(typedOn(b));
  }

  private static LocalDate typedOn(Entry entry) {
    return requireNonNullElse(entry.facts().statedOn(), LocalDate.MIN);
  }
}
