package dev.docket.clinic.record;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What e-SUS itself has counted in a pregnancy, for practices A and D of the Ministry's indicator
 * C3. The counts are no part of a record, so one that changes does not make its row a new record.
 *
 * @param start 0w0d by the row that gave them; null if that row had no dating
 * @param day the day on which they held
 * @param earlyVisits her consultations up to week 12; null if not given
 * @param measurements her records of weight and height on the same day; null if not given
 */
public record PracticeCounts(
    @Nullable LocalDate start,
    LocalDate day,
    @Nullable Integer earlyVisits,
    @Nullable Integer measurements) {

  /**
   * Keeps the newest counts for each dating, the oldest first. Of one day's, the last given win.
   */
  public static List<PracticeCounts> newest(List<PracticeCounts> all) {
    Map<LocalDate, PracticeCounts> byStart = new TreeMap<>();
    for (PracticeCounts counts : byDay(all)) {
      byStart.merge(
          requireNonNullElse(counts.start, LocalDate.MIN), counts, PracticeCounts::updatedBy);
    }
    return byDay(byStart.values());
  }

  /** Returns these counts as of a day. */
  public PracticeCounts on(LocalDate other) {
    return new PracticeCounts(start, other, earlyVisits, measurements);
  }

  /** Returns the newer counts, with these in place of any that they lack. */
  public PracticeCounts updatedBy(PracticeCounts newer) {
    return new PracticeCounts(
        newer.start,
        newer.day,
        newer.earlyVisits != null ? newer.earlyVisits : earlyVisits,
        newer.measurements != null ? newer.measurements : measurements);
  }

  private static List<PracticeCounts> byDay(Collection<PracticeCounts> counts) {
    return counts.stream().sorted(Comparator.comparing(PracticeCounts::day)).toList();
  }
}
