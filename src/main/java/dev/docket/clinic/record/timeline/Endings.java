package dev.docket.clinic.record.timeline;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Roster;
import dev.docket.weightgain.Gestation;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides whether and how one pregnancy has ended, from its entries. */
final class Endings {
  /** How long the rosters may take to show a move, and the absence after which she joins anew. */
  private static final int MOVE_DAYS = 42;

  private final List<Entry> entries;
  private final LocalDate opened;
  private final boolean dated;

  /** Takes the entries, the best first. */
  Endings(List<Entry> entries, LocalDate opened, boolean dated) {
    this.entries = entries;
    this.opened = opened;
    this.dated = dated;
  }

  @Nullable Ending find() {
    Entry withDate = null;
    Entry withoutDate = null;
    Entry postnatal = null;
    for (Entry entry : entries) {
      Facts facts = entry.facts();
      if ((facts.overBy() == null && facts.outcome() == null) || isUndone(entry)) {
        continue;
      }
      if (withDate == null && endsThisPregnancy(facts) && !cameBack(entry)) {
        withDate = entry;
      }
      if (withoutDate == null && facts.hasUndatedOutcome() && !cameBack(entry)) {
        withoutDate = entry;
      }
      if (isPostnatalToThis(facts)
          && !isTakenBack(entry)
          && (postnatal == null || postnatalDay(entry).isBefore(postnatalDay(postnatal)))) {
        postnatal = entry;
      }
    }
    return combine(withDate, withoutDate, postnatal);
  }

  private @Nullable Ending combine(
      @Nullable Entry withDate, @Nullable Entry withoutDate, @Nullable Entry postnatal) {
    PregnancyOutcome outcome = withDate == null ? null : withDate.facts().outcome();
    if (outcome == null && withoutDate != null) {
      outcome = withoutDate.facts().outcome();
    }
    LocalDate end = withDate == null ? null : withDate.visit().endDate();
    if (postnatal != null && (end == null || !end.isBefore(postnatalDay(postnatal)))) {
      LocalDate day = postnatalDay(postnatal);
      Ending.Basis basis = day.equals(end) ? Ending.Basis.END_DATE : Ending.Basis.POSTNATAL_DATE;
      return new Ending(day, basis, outcome, day.minusDays(1), null, postnatal);
    } else if (withDate != null && end != null) {
      return new Ending(end, Ending.Basis.END_DATE, outcome, end, null, withDate);
    } else if (withoutDate == null) {
      return null;
    }
    LocalDate noted = dayOf(withoutDate);
    return new Ending(
        noted, Ending.Basis.NOTED, outcome, noted, weighedSince(withoutDate), withoutDate);
  }

  /** A day that is not after the last period is an earlier pregnancy's, left on her row. */
  private boolean endsThisPregnancy(Facts facts) {
    LocalDate end = facts.visit().endDate();
    return end != null && (!dated || end.isAfter(opened));
  }

  private boolean isPostnatalToThis(Facts facts) {
    LocalDate day = facts.postnatalDate();
    return day != null
        && day.isAfter(dated ? opened : opened.minusDays(Pregnancies.POSTNATAL_DAYS));
  }

  /** A postnatal date that the team's newer roster lacks was typed on the wrong woman. */
  private boolean isTakenBack(Entry postnatal) {
    Roster said = postnatal.roster();
    return said != null
        && entries.stream()
            .filter(entry -> entry.facts().hasEmpty(Facts.NO_POSTNATAL_DATE))
            .flatMap(entry -> entry.rosters().stream())
            .anyMatch(roster -> roster.team().equals(said.team()) && roster.isNewerThan(said));
  }

  private static LocalDate postnatalDay(Entry entry) {
    return requireNonNull(entry.facts().postnatalDate());
  }

  /** A woman who moved, and is weighed again or joins a team, is in care here after all. */
  private boolean cameBack(Entry ending) {
    return isMove(ending) ? weighedSince(ending) != null || joinedATeam(ending) : wentOn(ending);
  }

  /** An early end with no outcome is a mistake if a later record gives this pregnancy's age. */
  private boolean wentOn(Entry ending) {
    LocalDate end = ending.visit().endDate();
    return end != null
        && ending.facts().outcome() == null
        && Days.between(opened, end) < Gestation.TERM / 2
        && entries.stream()
            .filter(entry -> entry.facts().overBy() == null)
            .filter(entry -> entry.facts().dating().typedDay() != Gestation.UNKNOWN)
            .map(Entry::date)
            .anyMatch(date -> date != null && Days.between(end, date) > 1);
  }

  private static boolean isMove(Entry entry) {
    return entry.facts().outcome() == PregnancyOutcome.MOVED;
  }

  /**
   * Tells whether a team has taken her on since a move. Her old team may hear of the move only
   * after the new one has her, so a change of team shortly before it counts too, unless an earlier
   * move accounts for that change.
   */
  private boolean joinedATeam(Entry move) {
    LocalDate moved = dayOf(move);
    List<Roster> hers =
        entries.stream().flatMap(entry -> entry.rosters().stream()).sorted().toList();
    boolean movedBefore =
        entries.stream().anyMatch(other -> isMove(other) && dayOf(other).isBefore(moved));
    Map<String, LocalDate> lastListed = new HashMap<>();
    for (Roster roster : hers) {
      LocalDate day = roster.day();
      LocalDate before = lastListed.put(roster.team(), day);
      boolean joins = before == null || Days.between(before, day) > MOVE_DAYS;
      boolean changesTeam = lastListed.size() > 1;
      boolean counts =
          day.isAfter(moved)
              ? changesTeam || roster.firstRun() > move.firstRun().number()
              : changesTeam && !movedBefore && Days.between(day, moved) <= MOVE_DAYS;
      if (joins && counts) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns the day of her latest weighing, if that is newer than an outcome. Unless she moved,
   * only a roster's counts: another file cannot say that a weighing was postnatal.
   */
  private @Nullable LocalDate weighedSince(Entry ending) {
    LocalDate lastVisitThen = ending.facts().hasUndatedOutcome() ? ending.placedOn() : null;
    LocalDate latest = null;
    for (Entry entry : entries) {
      LocalDate date =
          entry.isWeighing() && (entry.roster() != null || isMove(ending)) ? entry.date() : null;
      if (date != null
          && (date.isAfter(dayOf(ending))
              || (lastVisitThen != null
                  && ending.facts().statedOn() == null
                  && date.isAfter(lastVisitThen)
                  && entry.firstRun().isAfter(ending.firstRun())))) {
        latest = Days.later(date, latest);
      }
    }
    return latest;
  }

  /** Returns an outcome's date, or else the day on which it was noted. */
  private static LocalDate dayOf(Entry ending) {
    Facts facts = ending.facts();
    LocalDate day = facts.visit().endDate() != null ? facts.visit().endDate() : facts.statedOn();
    return day != null ? day : Days.later(ending.firstRun().asOf(), ending.placedOn());
  }

  private boolean isUndone(Entry ending) {
    for (Entry entry : entries) {
      if (entry.facts().outcome() == PregnancyOutcome.ONGOING
          && (entry.equals(ending) || isLater(entry, firstToSay(ending)))) {
        return true;
      }
    }
    return false;
  }

  /** A roster repeats its dates beside each new weighing, which does not state them anew. */
  private Entry firstToSay(Entry ending) {
    Entry first = ending;
    for (Entry entry : entries) {
      if (ending.roster() != null
          && Objects.equals(entry.facts().overBy(), ending.facts().overBy())
          && first.firstRun().isAfter(entry.firstRun())) {
        first = entry;
      }
    }
    return first;
  }

  /**
   * Tells whether {@code ongoing} was said after an ending. In doubt, only a dated ending holds.
   */
  private static boolean isLater(Entry ongoing, Entry ending) {
    LocalDate said = ongoing.facts().statedOn();
    LocalDate ended = ending.facts().statedOn();
    if (said != null && ended != null && !said.equals(ended)) {
      return said.isAfter(ended);
    }
    RecordOrigin one = ongoing.read();
    RecordOrigin other = ending.read();
    if (one.source().hasNameOf(other.source()) && !one.run().equals(other.run())) {
      // One cell of a sheet, edited back and forth: what it held last is what counts.
      return one.run().isAfter(other.run());
    }
    if (!ongoing.firstRun().equals(ending.firstRun())) {
      return ongoing.firstRun().isAfter(ending.firstRun());
    }
    if (said != null && ended == null && ending.facts().overBy() != null) {
      return said.isAfter(ending.facts().overBy());
    }
    return one.source().equals(other.source())
        ? one.line() > other.line()
        : ending.facts().overBy() == null;
  }
}
