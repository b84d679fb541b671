package dev.docket.weightgain.history;

import static java.util.Objects.requireNonNull;

import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Rules;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Completes each visit of a pregnancy with what it lacks, from the best record that has it. */
final class Borrowing {
  private final Pregnancy pregnancy;
  private final List<Entry> entries;
  private final Visit shared;
  private final @Nullable LocalDate dueDate;
  private final @Nullable LocalDate lmp;

  /**
   * Gathers what the pregnancy's records have to lend.
   *
   * @param lifelong all her entries, the best first; they lend only her height and birth date
   */
  Borrowing(Pregnancy pregnancy, List<Entry> lifelong) {
    this.pregnancy = pregnancy;
    entries = pregnancy.ranked();
    dueDate = first(entries, Borrowing::dueDate);
    lmp = first(entries, Borrowing::lmp);
    Visit hers =
        new Visit(
            first(lifelong, Visit::heightM),
            null,
            null,
            null,
            null,
            null,
            null,
            first(lifelong, Visit::birthDate));
    shared = merge(entries, hers, null, null).withEnd(pregnancy.end());
  }

  /** Returns one weighing for each day on which she was weighed, in order. */
  Weighings weighings(Rules rules) {
    List<Visit> visits = new ArrayList<>();
    recordsByDay().forEach((date, own) -> visits.add(complete(date, own)));
    return new Weighings(visits, firstEarlyWeight(visits), rules);
  }

  /** Returns each day's records that no later run has replaced. */
  private SortedMap<LocalDate, List<Entry>> recordsByDay() {
    SortedMap<LocalDate, List<Entry>> byDay = new TreeMap<>();
    for (Entry entry : entries) {
      if (entry.isWeighing()) {
        List<Entry> own = byDay.computeIfAbsent(entry.date(), date -> new ArrayList<>());
        if (own.isEmpty() || entry.arrivedWith(own.get(0))) {
          own.add(entry);
        }
      }
    }
    return byDay;
  }

  private Visit complete(LocalDate date, List<Entry> own) {
    Weight weight = requireNonNull(own.get(0).visit().weight());
    boolean agreed = true;
    for (Entry entry : own) {
      agreed &= requireNonNull(entry.visit().weight()).kg().equals(weight.kg());
    }
    return merge(own, shared, agreed ? weight : null, dating(date, own));
  }

  /** A borrowed date is not used where it would put the visit before the pregnancy. */
  private Dating dating(LocalDate date, List<Entry> own) {
    LocalDate due = first(own, Borrowing::dueDate);
    if (due == null && dueDate != null && Days.between(date, dueDate) <= Gestation.TERM) {
      due = dueDate;
    }
    LocalDate period = first(own, Borrowing::lmp);
    if (period == null && lmp != null && !lmp.isAfter(date)) {
      period = lmp;
    }
    Dating typed = first(own, Borrowing::typedAge);
    if (typed != null) {
      return new Dating(date, due, period, typed.typedDay(), typed.ambiguous());
    }
    int day = due == null && period == null ? pregnancy.dayOn(date) : Gestation.UNKNOWN;
    return new Dating(date, due, period, day < 0 ? Gestation.UNKNOWN : day, false);
  }

  private static @Nullable Weight firstEarlyWeight(List<Visit> visits) {
    for (Visit visit : visits) {
      if (visit.weight() != null && visit.day() >= 0 && visit.day() < Gestation.SECOND_TRIMESTER) {
        return visit.weight();
      }
    }
    return null;
  }

  /** Takes each value from the first entry that has it, else from {@code rest}. */
  private static Visit merge(
      List<Entry> from, Visit rest, @Nullable Weight weight, @Nullable Dating dating) {
    return new Visit(
        first(from, rest, Visit::heightM),
        first(from, rest, Visit::preWeight),
        weight,
        dating,
        first(from, rest, Visit::endDate),
        first(from, rest, Visit::fetuses),
        first(from, rest, Visit::age),
        first(from, rest, Visit::birthDate));
  }

  private static <T> @Nullable T first(List<Entry> from, Visit rest, Part<T> part) {
    T value = first(from, part);
    return value != null ? value : part.of(rest);
  }

  private static <T> @Nullable T first(List<Entry> from, Part<T> part) {
    for (Entry entry : from) {
      T value = part.of(entry.visit());
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  private static @Nullable LocalDate dueDate(Visit visit) {
    return visit.dating() == null ? null : visit.dating().dueDate();
  }

  private static @Nullable LocalDate lmp(Visit visit) {
    return visit.dating() == null ? null : visit.dating().lmp();
  }

  private static @Nullable Dating typedAge(Visit visit) {
    Dating dating = visit.dating();
    return dating == null || dating.typedDay() == Gestation.UNKNOWN ? null : dating;
  }

  /** One of the values that a visit may have. */
  private interface Part<T> {
    @Nullable T of(Visit visit);
  }
}
