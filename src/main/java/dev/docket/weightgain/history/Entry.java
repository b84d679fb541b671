package dev.docket.weightgain.history;

import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import java.time.LocalDate;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * One stored record of a patient.
 *
 * @param firstRun the number of the run that first read it
 * @param lastRun the latest run that read it
 * @param fileRun the run that first saw the file which {@code lastRun} read it from. It lets a
 *     correction outrank an old export that still lies in the folder.
 * @param placedOn for a record with no date, a day that picks out its pregnancy; null until then
 */
record Entry(Visit visit, int firstRun, int lastRun, int fileRun, @Nullable LocalDate placedOn) {
  /** Puts first the entry to believe: the latest run's, then the latest visit's. */
  static final Comparator<Entry> BEST_FIRST =
      Comparator.comparingInt(Entry::lastRun)
          .thenComparingInt(Entry::fileRun)
          .thenComparing(Entry::date, Comparator.nullsFirst(Comparator.naturalOrder()))
          // Arbitrary, but not the order in which the files happened to be read.
          .thenComparing(entry -> entry.visit().toString())
          .reversed();

  @Nullable LocalDate date() {
    return visit.date();
  }

  boolean isWeighing() {
    return visit.weight() != null;
  }

  /** Returns the last period that it implies, by its dates or else by its typed age. */
  @Nullable LocalDate start() {
    Dating dating = visit.dating();
    if (dating == null) {
      return null;
    }
    LocalDate start = dating.start();
    LocalDate date = dating.visitDate();
    return start == null && date != null && dating.typedDay() != Gestation.UNKNOWN
        ? date.minusDays(dating.typedDay())
        : start;
  }

  /** Tells whether it has no date at all, and has yet to be given a pregnancy. */
  boolean isUnplaced() {
    return placedOn == null && date() == null && start() == null && visit.endDate() == null;
  }

  boolean arrivedWith(Entry other) {
    return lastRun == other.lastRun && fileRun == other.fileRun;
  }

  Entry placed(LocalDate day) {
    return new Entry(visit, firstRun, lastRun, fileRun, day);
  }

  Entry withoutEnd() {
    return new Entry(visit.withEnd(null), firstRun, lastRun, fileRun, placedOn);
  }

  Entry withoutDating() {
    Dating bare = new Dating(date(), null, null, Gestation.UNKNOWN, false);
    return new Entry(visit.with(bare), firstRun, lastRun, fileRun, placedOn);
  }

  /**
   * Returns what makes two records the same one. It leaves out the ages that an export counts anew
   * each night: hers, and the pregnancy's when dates give it.
   */
  static Visit identity(Visit visit) {
    Dating dating = visit.dating();
    if (dating != null && dating.start() != null) {
      dating =
          new Dating(dating.visitDate(), dating.dueDate(), dating.lmp(), Gestation.UNKNOWN, false);
    }
    return new Visit(
        visit.heightM(),
        visit.preWeight(),
        visit.weight(),
        dating,
        visit.endDate(),
        visit.fetuses(),
        null,
        visit.birthDate());
  }
}
