package dev.docket.clinic.store;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Precedence;
import dev.docket.clinic.record.Value;
import dev.docket.clinic.record.timeline.Pregnancies;
import dev.docket.clinic.record.timeline.Pregnancy;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Picks the weighings that are neither replaced nor withdrawn, for the view {@code weighings}. */
final class StandingWeighings {
  private StandingWeighings() {}

  /** Returns one entry for each day; for a day with conflicting weights, one for each weight. */
  static Set<Entry> of(Patient patient) {
    Set<Entry> standing = Collections.newSetFromMap(new IdentityHashMap<>());
    Set<LocalDate> days = new HashSet<>();
    boolean uncontested = patient.voided().isEmpty();
    for (Entry entry : patient.entries()) {
      uncontested &= entry.roster() == null;
      if (entry.isWeighing()) {
        uncontested &= days.add(requireNonNull(entry.date()));
        standing.add(entry);
      }
    }
    if (uncontested) {
      return standing;
    }
    // Corrections copy an entry, so it is recognised by its day, weight and place in its file.
    Map<LocalDate, Entry> best = new HashMap<>();
    Map<List<?>, List<?>> places = new HashMap<>();
    for (Pregnancy pregnancy : Pregnancies.of(patient).all()) {
      for (Entry entry :
          pregnancy.entries().stream()
              .filter(Entry::isWeighing)
              .sorted(Precedence.bestFirst(Value.WEIGHT))
              .toList()) {
        if (Precedence.inConflict(
            entry, best.computeIfAbsent(requireNonNull(entry.date()), day -> entry))) {
          places.putIfAbsent(dayAndWeight(entry), place(entry));
        }
      }
    }
    for (Entry entry : patient.entries()) {
      if (entry.isWeighing() && !places.remove(dayAndWeight(entry), place(entry))) {
        standing.remove(entry);
      }
    }
    return standing;
  }

  private static List<?> dayAndWeight(Entry entry) {
    return List.of(requireNonNull(entry.date()), requireNonNull(entry.visit().weight()).kg());
  }

  private static List<?> place(Entry entry) {
    return List.of(entry.read().source(), entry.read().line());
  }
}
