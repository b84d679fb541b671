package dev.docket.clinic.record.timeline;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Precedence;
import dev.docket.clinic.record.Value;
import dev.docket.core.Decimal;
import dev.docket.weightgain.GainRules;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Chooses the height for each visit of a pregnancy, and notices when her records disagree. */
final class Heights {
  private static final Decimal MAY_DIFFER_M = Decimal.of(5, 2);

  private final Pregnancy pregnancy;
  private final List<Entry> lifelong;

  /** Her best entry with a height, in this pregnancy if it has one. */
  private final @Nullable Entry best;

  private final boolean disagree;

  /** The heights that her visits so far have had, as their records gave them. */
  private final List<Decimal> earlier = new ArrayList<>();

  /** A visit's height, and whether it is in conflict with another. */
  record Choice(@Nullable Decimal metres, boolean conflicting) {}

  /** Takes all her entries: a height holds from one pregnancy to the next. */
  Heights(Pregnancy pregnancy, List<Entry> lifelong) {
    this.pregnancy = pregnancy;
    this.lifelong = lifelong;
    best = first(height -> true);
    Decimal metres = best == null ? null : heightOf(best);
    boolean differs = false;
    for (Entry entry : lifelong) {
      differs |= metres != null && !metres.equals(requireNonNullElse(heightOf(entry), metres));
    }
    disagree = differs;
  }

  /** Returns the entry from which a visit with no height of its own takes one. */
  @Nullable Entry lender() {
    Entry usual = best == null ? null : usualInsteadOf(requireNonNull(heightOf(best)));
    return usual != null ? usual : best;
  }

  /** Chooses for one visit. Visits must be asked for in order of date. */
  Choice choose(LocalDate date, @Nullable Entry ofVisit) {
    Decimal own =
        ofVisit == null || (best != null && Precedence.corrects(Value.HEIGHT, best, ofVisit))
            ? null
            : heightOf(ofVisit);
    Decimal given = own != null || best == null ? own : heightOf(best);
    if (given == null || !disagree) {
      return new Choice(given, false);
    }
    Entry usual = usualInsteadOf(given);
    Decimal chosen = usual != null ? heightOf(usual) : given;
    // One slip marks one visit: a height that an earlier visit bears out is in no conflict.
    boolean borneOut = own != null && earlier.stream().anyMatch(height -> !areApart(height, given));
    boolean conflicting = usual != null || (!borneOut && conflictsWithEarlier(given, date));
    earlier.add(ofVisit == null ? given : requireNonNull(heightOf(ofVisit)));
    return new Choice(chosen, conflicting);
  }

  private @Nullable Entry usualInsteadOf(Decimal given) {
    return GainRules.isUsualHeight(given)
        ? null
        : first(height -> GainRules.isUsualHeight(height) && areApart(height, given));
  }

  private boolean conflictsWithEarlier(Decimal given, LocalDate date) {
    for (Entry entry : lifelong) {
      Decimal other = heightOf(entry);
      if (other != null
          && areApart(given, other)
          && !requireNonNullElse(entry.date(), date).isAfter(date)
          && !wasCorrected(entry)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Tells whether that day, or that file's row, has been sent again, or a nurse has typed her
   * height.
   */
  private boolean wasCorrected(Entry old) {
    for (Entry entry : lifelong) {
      if (heightOf(entry) != null
          && entry.since(Value.HEIGHT).compareTo(old.since(Value.HEIGHT)) > 0
          && Objects.equals(entry.date(), old.date())
          && (old.date() != null || entry.read().source().hasNameOf(old.read().source()))) {
        return true;
      }
      if (heightOf(entry) != null
          && entry.facts().statedOn() != null
          && Precedence.corrects(Value.HEIGHT, entry, old)) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Entry first(Predicate<Decimal> wanted) {
    Predicate<Entry> fits = entry -> heightOf(entry) != null && wanted.test(heightOf(entry));
    Entry found = Precedence.best(Value.HEIGHT, pregnancy.entries().stream().filter(fits).toList());
    return found != null
        ? found
        : Precedence.best(Value.HEIGHT, lifelong.stream().filter(fits).toList());
  }

  private static @Nullable Decimal heightOf(Entry entry) {
    return entry.visit().heightM();
  }

  private static boolean areApart(Decimal height, Decimal other) {
    return height.minus(other).abs().isGreaterThan(MAY_DIFFER_M);
  }
}
