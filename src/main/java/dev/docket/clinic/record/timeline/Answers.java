package dev.docket.clinic.record.timeline;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.WeightCheck;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds what nurses have said in worksheets of her weighings and of her last period. */
final class Answers {
  private final List<Entry> stored;

  /** The entries of worksheets and calls, the latest word first. */
  private final List<Entry> given = new ArrayList<>();

  Answers(List<Entry> stored) {
    this.stored = stored;
    for (Entry entry : stored) {
      if (entry.facts().statedOn() != null) {
        given.add(entry);
      }
    }
    given.sort(
        Comparator.comparing((Entry entry) -> requireNonNull(entry.facts().statedOn()))
            .thenComparingInt(entry -> entry.read().run().number())
            .thenComparingInt(entry -> entry.firstRun().number())
            .thenComparing(Entry::facts, Facts::compare)
            .reversed());
  }

  /**
   * Returns the latest word on a weighing; null if there is none. Of a day's several weights, the
   * one that is right makes the others wrong.
   */
  @Nullable WeightCheck on(Entry weighing) {
    for (Entry answer : given) {
      WeightCheck check = answer.facts().check();
      if (check == null) {
        continue;
      }
      boolean seen = answer.firstRun().isAfter(weighing.firstRun());
      if (check.names(weighing) && (seen || check.kg() != null)) {
        return check;
      } else if (check.isRight()
          && seen
          && weighing.isWeighing()
          && Objects.equals(check.date(), weighing.date())
          && stored.stream().anyMatch(check::names)) {
        return new WeightCheck(check.date(), null, false);
      }
    }
    return null;
  }

  /** Tells whether a nurse has given a last period since an entry's dating first arrived. */
  boolean settleDating(Entry dated) {
    for (Entry same : stored) {
      if (Objects.equals(same.start(), dated.start())
          && given.stream()
              .anyMatch(
                  answer -> answer.start() != null && answer.firstRun().isAfter(same.firstRun()))) {
        return true;
      }
    }
    return false;
  }
}
