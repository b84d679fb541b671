package dev.docket.input.bind;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The columns of one header that are, or may be, one field's. It decides which of them feed it. */
final class FieldColumns {
  private final Columns columns;
  private final List<SourceColumn> sources = new ArrayList<>();
  private final List<SourceColumn> candidates = new ArrayList<>();
  private final List<SourceColumn> unread = new ArrayList<>();

  FieldColumns(Columns columns) {
    this.columns = columns;
  }

  /** Returns the columns that feed the field, best first. */
  List<SourceColumn> sources() {
    return sources;
  }

  /** Returns the columns that match the field but not strictly, whether or not they feed it. */
  List<SourceColumn> candidates() {
    return candidates;
  }

  /** Returns the columns that may hold the field, where no column surely does. */
  List<SourceColumn> unread() {
    return unread;
  }

  boolean isMapped() {
    return !sources.isEmpty() && sources.get(0).certainty() == Certainty.MAPPED;
  }

  boolean has(int column) {
    return contains(sources, column);
  }

  /** Adds a column that surely feeds the field, unless one of equal rank does; that is returned. */
  @Nullable SourceColumn add(SourceColumn source) {
    return insert(source, sources);
  }

  /** Notes a column that matches the field but not strictly, or that only resembles it. */
  void consider(SourceColumn source, boolean matches) {
    // A JSON object and its member "value" are both matched, and are one column.
    if (!contains(candidates, source.index()) && !has(source.index())) {
      (matches ? candidates : unread).add(source);
    }
  }

  /**
   * Lets the candidates feed a field that has no sure column, or only a vague one. Exact headers
   * come before loose ones. Rivals that nothing ranks feed nothing, and are left unread.
   */
  void settle() {
    if (!sources.isEmpty() && !isVague(sources.get(0))) {
      unread.clear();
      return;
    }
    List<SourceColumn> best = new ArrayList<>();
    for (SourceColumn candidate : candidates) {
      if (candidate.certainty() == Certainty.EXACT && !isVague(candidate)) {
        best.add(candidate);
      }
    }
    for (SourceColumn candidate : best.isEmpty() ? candidates : List.<SourceColumn>of()) {
      if (candidate.certainty() == Certainty.LOOSE) {
        best.add(candidate);
      }
    }
    List<SourceColumn> chosen = best.isEmpty() && sources.isEmpty() ? candidates : best;
    List<SourceColumn> ranked = rank(chosen);
    sources.addAll(0, ranked);
    if (!sources.isEmpty()) {
      unread.clear();
    }
    if (ranked.isEmpty()) {
      unread.addAll(0, chosen);
    }
  }

  /** Returns the columns best first; none if there is no telling which is best. */
  private static List<SourceColumn> rank(List<SourceColumn> rivals) {
    List<SourceColumn> ranked = new ArrayList<>();
    for (SourceColumn rival : rivals) {
      if (insert(rival, ranked) != null) {
        return List.of();
      }
    }
    boolean severalLoose = ranked.size() > 1 && ranked.get(0).certainty() == Certainty.LOOSE;
    return severalLoose && !areTwoParts(ranked) ? List.of() : ranked;
  }

  /** Feet and inches are no rivals. */
  private static boolean areTwoParts(List<SourceColumn> pair) {
    return pair.size() == 2
        && (pair.get(0).isPartOf(pair.get(1)) || pair.get(1).isPartOf(pair.get(0)));
  }

  /** A field's own name is never vague, nor is a header that the job gave. */
  private boolean isVague(SourceColumn source) {
    return source.certainty() == Certainty.EXACT
        && source.rank() > 0
        && columns.words.vague.contains(columns.key(source.index()));
  }

  private static @Nullable SourceColumn insert(SourceColumn source, List<SourceColumn> ranked) {
    int place = 0;
    while (place < ranked.size() && ranked.get(place).rank() < source.rank()) {
      place++;
    }
    if (place < ranked.size() && ranked.get(place).rank() == source.rank()) {
      return ranked.get(place);
    }
    ranked.add(place, source);
    return null;
  }

  private static boolean contains(List<SourceColumn> sources, int column) {
    return sources.stream().anyMatch(source -> source.index() == column);
  }
}
