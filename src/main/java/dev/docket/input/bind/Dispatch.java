package dev.docket.input.bind;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses, under one header, the evaluator for a record that names none. */
final class Dispatch {
  private final List<Binding> candidates = new ArrayList<>();
  private final @Nullable Binding nearest;

  /** Chooses among these bindings: the job's alone, if it names an evaluator. */
  Dispatch(List<Binding> bindings) {
    Binding most = null;
    boolean anchored = false;
    for (Binding binding : bindings) {
      most = most == null || binding.nearness() > most.nearness() ? binding : most;
      anchored |= binding.isAnchored();
    }
    nearest = most != null && (bindings.size() == 1 || most.nearness() > 0) ? most : null;
    for (Binding binding : bindings) {
      // A stray "date" column must not draw another evaluator's file to one that requires nothing.
      boolean stray = binding.requiresNothing() && anchored && binding.found().size() < 2;
      if (binding.isComplete()
          && !stray
          && !isOutdone(binding, bindings)
          && !yields(binding, bindings)) {
        candidates.add(binding);
      }
    }
  }

  /** A grid over columns fits every evaluator of grids, so their other fields decide. */
  private static boolean isOutdone(Binding binding, List<Binding> all) {
    for (Binding other : all) {
      if (binding.isSpread() && other.isComplete() && other.isSpread()) {
        if (other.found().size() > binding.found().size()) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * One guessed column, such as "grid", must not take a file that has another evaluator's fields.
   */
  private static boolean yields(Binding binding, List<Binding> all) {
    if (!binding.isGuessed()) {
      return false;
    }
    for (Binding other : all) {
      boolean claims = other.isComplete() && other.isAnchored();
      if (claims || other.found().size() > 1) {
        return true;
      }
    }
    return false;
  }

  /** Returns the evaluators whose required fields the header has. */
  List<Binding> candidates() {
    return candidates;
  }

  /** Returns the evaluator that the header comes closest to; null if it is close to none. */
  @Nullable Binding nearest() {
    return nearest;
  }

  /** Tells whether several evaluators claim the same columns, so that no row can decide. */
  boolean isUndecidable() {
    return candidates.stream().filter(Binding::isSpread).count() > 1;
  }

  /**
   * Returns the evaluators that fit a row best: one, unless the row is of no kind or of several.
   */
  List<Binding> choose(String[] cells) {
    if (candidates.size() == 1) {
      return candidates;
    } else if (candidates.isEmpty()) {
      return nearest == null ? List.of() : List.of(nearest);
    }
    List<Binding> best = new ArrayList<>();
    int bestFit = 1;
    for (Binding candidate : candidates) {
      int required = candidate.declaration().required().size();
      boolean whole = required > 0 && candidate.filled(cells, true) == required;
      int fit = whole ? Integer.MAX_VALUE : candidate.filled(cells, false);
      if (fit > bestFit) {
        best.clear();
        bestFit = fit;
      }
      if (fit == bestFit) {
        best.add(candidate);
      }
    }
    return best;
  }

  static List<String> names(List<Binding> bindings) {
    return bindings.stream().map(binding -> binding.declaration().name()).toList();
  }
}
