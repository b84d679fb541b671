package dev.docket.clinic.record.timeline;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Precedence;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.Value;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.GainRules;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Completes each visit of a pregnancy with what it lacks, from the best record that has it. */
final class Borrowing {
  private static final Comparator<Entry> BY_DATE =
      (a, b) -> requireNonNull(a.date()).compareTo(requireNonNull(b.date()));

  /** A typed age this near to her age on a roster's day was typed for that day. */
  private static final int TYPED_AGE_MAY_DIFFER_DAYS = 14;

  private final Pregnancy pregnancy;
  private final Heights heights;
  private final Visit shared;
  private final Dating lent;
  private final @Nullable Entry preWeight;
  private final @Nullable Entry fetuses;

  /**
   * Gathers what the pregnancy's records have to lend.
   *
   * @param lifelong all her entries, the best first; they lend only her height and birth date
   */
  Borrowing(Pregnancy pregnancy, List<Entry> lifelong) {
    this.pregnancy = pregnancy;
    heights = new Heights(pregnancy, lifelong);
    preWeight = pregnancy.preWeightFrom();
    fetuses = Precedence.best(Value.FETUSES, pregnancy.entries());
    Visit given = merge(pregnancy.entries());
    lent = requireNonNull(given.dating());
    LocalDate birthDate = given.birthDate();
    for (int i = 0; i < lifelong.size() && birthDate == null; i++) {
      birthDate = lifelong.get(i).visit().birthDate();
    }
    Ending ending = pregnancy.ending();
    LocalDate end = ending == null ? null : ending.lastPrenatalDay();
    shared =
        new Visit(
            null,
            chosen(Value.PRE_WEIGHT, List.of(), preWeight).preWeight(),
            null,
            null,
            end,
            null,
            given.age(),
            birthDate);
  }

  /** Returns one weighing for each day on which she was weighed, in order. */
  List<Weighing> weighings(WeighingRules rules, LocalDate upTo) {
    List<Entry> weighed = new ArrayList<>();
    for (Entry entry : pregnancy.entries()) {
      if (entry.isWeighing()) {
        weighed.add(entry);
      }
    }
    weighed.sort(BY_DATE.thenComparing(Precedence.bestFirst(Value.WEIGHT)));
    List<Weighing> weighings = new ArrayList<>();
    for (int from = 0, to = 0; from < weighed.size(); from = to) {
      while (to < weighed.size() && BY_DATE.compare(weighed.get(from), weighed.get(to)) == 0) {
        to++;
      }
      weighings.add(complete(notReplaced(weighed.subList(from, to)), rules.assessment()));
    }
    weighings.removeIf(weighing -> weighing.date().isAfter(upTo));
    rules.trust().settle(weighings, pregnancy, shared.preWeight());
    standInForPreWeight(weighings);
    return weighings;
  }

  /** Returns those of one day's records, the best first, that no later one has replaced. */
  private static List<Entry> notReplaced(List<Entry> ofOneDay) {
    return ofOneDay.size() == 1
        ? ofOneDay
        : ofOneDay.stream().filter(entry -> Precedence.inConflict(entry, ofOneDay.get(0))).toList();
  }

  private Weighing complete(List<Entry> own, GainRules rules) {
    Entry best = own.get(0);
    LocalDate date = requireNonNull(best.date());
    Visit given = own.size() == 1 ? best.visit() : merge(own);
    Heights.Choice height = heights.choose(date, Precedence.best(Value.HEIGHT, own));
    Visit visit =
        new Visit(
            height.metres(),
            chosen(Value.PRE_WEIGHT, own, preWeight).preWeight(),
            agreedWeight(own),
            dating(date, uncorrected(requireNonNull(given.dating()), own), own),
            shared.endDate(),
            chosen(Value.FETUSES, own, fetuses).fetuses(),
            either(given.age(), shared.age()),
            either(given.birthDate(), shared.birthDate()));
    Weighing weighing = new Weighing(own, visit, rules);
    if (height.conflicting()) {
      weighing.mark(CompletedVisit.CONFLICTING_HEIGHTS);
    }
    return weighing;
  }

  /** Returns the visit's own record of a value, unless it has none or the best has corrected it. */
  private static Visit chosen(Value value, List<Entry> own, @Nullable Entry best) {
    if (best == null) {
      return Facts.NO_VISIT;
    }
    Entry hers = Precedence.best(value, own);
    return (hers == null || Precedence.corrects(value, best, hers) ? best : hers).visit();
  }

  /** Drops a visit's dates once they are corrected. Only a nurse's dates correct a typed age. */
  private Dating uncorrected(Dating given, List<Entry> own) {
    Entry best = pregnancy.datingFrom();
    Entry hers = Precedence.best(Value.DATING, own);
    if (best == null
        || hers == null
        || !(Precedence.corrects(Value.DATING, best, hers)
            || (isScan(best) && !isScan(hers) && given.dueDate() != null))) {
      return given;
    }
    return best.facts().statedOn() != null
            || (given.start() != null && !pregnancy.opened().equals(given.start()))
        ? Dating.on(null)
        : given;
  }

  private static boolean isScan(Entry entry) {
    return entry.facts().hasEmpty(Facts.BY_ULTRASOUND);
  }

  private static @Nullable Weight agreedWeight(List<Entry> own) {
    Weight weight = requireNonNull(own.get(0).visit().weight());
    for (int i = 1; i < own.size(); i++) {
      if (!requireNonNull(own.get(i).visit().weight()).kg().equals(weight.kg())) {
        return null;
      }
    }
    return weight;
  }

  /** A date is not used where it would put the visit before the pregnancy. */
  private Dating dating(LocalDate date, Dating given, List<Entry> own) {
    // Her best record may have settled what this one left in dispute.
    Dating source = given.dueDate() == null || given.disputed() ? lent : given;
    LocalDate due = source.dueDate();
    if (due != null && Days.between(date, due) > Gestation.TERM) {
      due = null;
    }
    LocalDate period = given.disputed() ? lent.lmp() : either(given.lmp(), lent.lmp());
    if (period != null && period.isAfter(date)) {
      period = null;
    }
    boolean disputed = source.disputed() && Dating.disagree(period, due);
    boolean byDates = due != null || period != null;
    if (given.typedDay() != Gestation.UNKNOWN && !(byDates && fitsRoster(given.typedDay(), own))) {
      return new Dating(date, due, period, given.typedDay(), given.typedSpread(), disputed);
    }
    int day = byDates ? Gestation.UNKNOWN : pregnancy.dayOn(date);
    return new Dating(date, due, period, day < 0 ? Gestation.UNKNOWN : day, 0, disputed);
  }

  private boolean fitsRoster(int typedDay, List<Entry> own) {
    for (Entry entry : own) {
      for (Roster roster : entry.rosters()) {
        LocalDate start = requireNonNullElse(entry.facts().dating().start(), pregnancy.opened());
        if (Math.abs(Days.between(start, roster.day()) - typedDay) <= TYPED_AGE_MAY_DIFFER_DAYS) {
          return true;
        }
      }
    }
    return false;
  }

  /** With no weight before on record, her first weight up to 13w6d stands in for it. */
  private void standInForPreWeight(List<Weighing> weighings) {
    if (shared.preWeight() != null) {
      return;
    }
    for (Weighing early : weighings) {
      Weight weight = early.visit().weight();
      if (weight != null
          && early.doubt() == null
          && early.day() >= 0
          && early.day() < Gestation.SECOND_TRIMESTER) {
        weighings.forEach(weighing -> weighing.estimatePreWeight(weight));
        early.mark(CompletedVisit.STANDS_IN);
        return;
      }
    }
  }

  /** Takes the dating and her age from the best entries that have them. */
  private static Visit merge(List<Entry> entries) {

    LocalDate due = null;
    LocalDate period = null;
    boolean disputed = false;
    Dating typed = null;
    Integer age = null;
    LocalDate birthDate = null;
    List<Entry> ranked = new ArrayList<>(entries);
    ranked.sort(
        Comparator.comparing((Entry entry) -> !isScan(entry))
            .thenComparing(Precedence.bestFirst(Value.DATING)));
    for (Entry entry : ranked) {
      Visit visit = entry.visit();
      Dating dating = entry.facts().dating();

      disputed = due == null ? dating.disputed() : disputed;
      due = either(due, dating.dueDate());
      period = either(period, dating.lmp());
      typed = either(typed, dating.typedDay() == Gestation.UNKNOWN ? null : dating);

      age = either(age, visit.age());
      birthDate = either(birthDate, visit.birthDate());
    }
    Dating dating =
        typed == null
            ? new Dating(null, due, period, Gestation.UNKNOWN, 0, disputed)
            : new Dating(null, due, period, typed.typedDay(), typed.typedSpread(), disputed);
    return new Visit(null, null, null, dating, null, null, age, birthDate);
  }

  private static <T> @Nullable T either(@Nullable T first, @Nullable T second) {
    return first != null ? first : second;
  }
}
