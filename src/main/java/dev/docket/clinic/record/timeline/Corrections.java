package dev.docket.clinic.record.timeline;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.RecordFault;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.Value;
import dev.docket.clinic.record.VoidedVisit;
import dev.docket.clinic.record.WeightCheck;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A patient's entries as they stand after her voided visits and what newer rosters say. */
final class Corrections {
  private final List<Entry> entries;
  private final List<Withdrawal> withdrawals = new ArrayList<>();
  private @Nullable Entry refusedDating;

  Corrections(Patient patient) {
    entries = new ArrayList<>(patient.entries());
    boolean inRoster = false;
    for (Entry entry : entries) {
      inRoster |= entry.roster() != null;
    }
    for (VoidedVisit visit : patient.voided()) {
      entries.replaceAll(entry -> visit.covers(entry) ? withdraw(entry, null) : entry);
    }
    Answers answers = new Answers(patient.entries());
    entries.replaceAll(entry -> checked(entry, answers.on(entry)));
    if (inRoster) {
      withdrawDeleted(patient.entries());
      dropWeighingsBeforePregnancy();
      entries.sort(
          Comparator.comparing(Entry::roster, Comparator.nullsFirst(Comparator.naturalOrder())));
      refusedDating = Redating.apply(entries);
    }
    Redating.applyWorksheets(entries);
    if (refusedDating != null && answers.settleDating(refusedDating)) {
      refusedDating = null;
    }
  }

  private Entry checked(Entry weighing, @Nullable WeightCheck check) {
    if (check == null) {
      return weighing;
    }
    Entry checked = weighing.with(weighing.facts().checkedBy(check));
    return check.isRight() ? checked : withdraw(checked, null);
  }

  List<Entry> entries() {
    return entries;
  }

  List<Withdrawal> withdrawals() {
    withdrawals.sort(Comparator.comparing(Withdrawal::date));
    return withdrawals;
  }

  @Nullable Entry refusedDating() {
    return refusedDating;
  }

  /**
   * A roster gives her latest weighing. If a team's newer roster gives an older one, the later
   * weighing was deleted at the source. A copy of it in another file goes too, unless it arrived
   * later still.
   */
  private void withdrawDeleted(List<Entry> stored) {
    NavigableMap<Roster, LocalDate> latestWeighing = new TreeMap<>();
    boolean weighedOnce =
        stored.stream().filter(Entry::isWeighing).map(Entry::date).distinct().count() == 1;
    for (Entry entry : stored) {
      RecordFault fault = entry.facts().fault();
      LocalDate date = fault != null && fault.isWeighing() ? fault.date() : entry.date();
      // Had she been weighed before, the source would show that weighing instead of none.
      if (date == null && weighedOnce && entry.facts().hasEmpty(Facts.NO_WEIGHT)) {
        date = LocalDate.MIN;
      }
      for (Roster roster : date == null ? List.<Roster>of() : entry.rosters()) {
        latestWeighing.merge(roster, requireNonNull(date), Days::later);
      }
    }
    for (Entry entry : stored) {
      Roster supplier = entry.isWeighing() ? newestToSupply(entry, stored) : null;
      Roster deleter = supplier == null ? null : deleter(entry, supplier, latestWeighing);
      if (deleter != null) {
        entries.replaceAll(
            other ->
                isSameWeighing(other, entry)
                        && (other.roster() != null
                            || other.since(Value.WEIGHT).isBy(deleter.firstRun()))
                    ? withdraw(other, deleter)
                    : other);
      }
    }
  }

  private static @Nullable Roster newestToSupply(Entry weighing, List<Entry> stored) {
    Roster newest = weighing.roster();
    for (Entry other : stored) {
      Roster roster = other.roster();
      if (newest != null
          && roster != null
          && roster.isNewerThan(newest)
          && isSameWeighing(other, weighing)) {
        newest = roster;
      }
    }
    return newest;
  }

  private static @Nullable Roster deleter(
      Entry weighing, Roster supplier, NavigableMap<Roster, LocalDate> latestWeighing) {
    for (Map.Entry<Roster, LocalDate> newer : latestWeighing.tailMap(supplier, false).entrySet()) {
      if (newer.getKey().team().equals(supplier.team())
          && newer.getValue().isBefore(requireNonNull(weighing.date()))) {
        return newer.getKey();
      }
    }
    return null;
  }

  private static boolean isSameWeighing(Entry entry, Entry weighing) {
    Weight weight = entry.visit().weight();
    return weight != null
        && Objects.equals(entry.date(), weighing.date())
        && weight.kg().equals(requireNonNull(weighing.visit().weight()).kg());
  }

  private Entry withdraw(Entry weighing, @Nullable Roster deleter) {
    withdrawals.add(new Withdrawal(weighing, deleter));
    return withoutWeighing(weighing);
  }

  /** The record's other values still count, in the pregnancy of its day. */
  private static Entry withoutWeighing(Entry weighing) {
    return weighing
        .with(weighing.facts().withoutWeighing())
        .placed(requireNonNull(weighing.date()));
  }

  /** A roster with no last period of its own may show a weighing from before another file's. */
  private void dropWeighingsBeforePregnancy() {
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      Roster roster = entry.roster();
      LocalDate date = entry.date();
      if (roster != null && date != null && entry.start() == null) {
        if (opensWithin(date.plusDays(1), roster.day())
            && !opensWithin(date.minusDays(Pregnancies.LATEST_END_DAYS), date)) {
          entries.set(i, withoutWeighing(entry).placed(roster.day()));
        }
      }
    }
  }

  private boolean opensWithin(LocalDate first, LocalDate last) {
    return entries.stream()
        .map(Entry::start)
        .anyMatch(start -> start != null && !start.isBefore(first) && !start.isAfter(last));
  }
}
