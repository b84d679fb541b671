package dev.docket.report.html;

import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.Declaration;
import dev.docket.core.Judge;
import dev.docket.core.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The cases of one evaluator that have the strongest claim to the page, for each verdict. The list
 * is exact, so it does not depend on where blocks were cut.
 *
 * <p>Nearly every case of a large run costs one comparison: with the weakest case on the list when
 * its block began. That bar may be stale, but it only rises, so it never turns a rightful case
 * away.
 */
final class Shortlist {
  static final int PER_VERDICT = 1000;

  /** A case on the list. */
  record Entry(Rank rank, KeptCase kept) {}

  private record Candidate(Rank rank, Case subject, Verdict verdict) {}

  private final Judge judge;
  private final Carried carried;
  private final Optional<Gallery> gallery;
  private final Declaration declaration;
  private final List<Queue<Entry>> weakestFirst = new ArrayList<>();
  private volatile List<Optional<Rank>> bars;
  private long cases;

  Shortlist(Assessor assessor, Carried carried, Optional<Gallery> gallery) {
    this.judge = assessor.judge();
    this.carried = carried;
    this.gallery = gallery;
    declaration = assessor.declaration();
    int kinds = declaration.verdicts().size();
    for (int i = 0; i < kinds; i++) {
      weakestFirst.add(new PriorityQueue<>((a, b) -> b.rank.compareTo(a.rank)));
    }
    bars = Collections.nCopies(kinds, Optional.empty());
  }

  /** Returns each verdict's cases, strongest first. */
  List<List<Entry>> byVerdict() {
    return weakestFirst.stream()
        .map(queue -> queue.stream().sorted(Comparator.comparing(Entry::rank)).toList())
        .toList();
  }

  /** One block's candidates. */
  final class Part {
    private final @Nullable Rank[] bar = new Rank[weakestFirst.size()];
    private final List<Queue<Candidate>> candidates = new ArrayList<>();
    private long seen;

    Part() {
      List<Optional<Rank>> current = bars;
      for (int i = 0; i < bar.length; i++) {
        bar[i] = current.get(i).orElse(null);
        candidates.add(new PriorityQueue<>((a, b) -> b.rank.compareTo(a.rank)));
      }
    }

    void add(Case subject, Verdict verdict) {
      long place = seen++;
      int kind = declaration.indexOf(verdict.kind());
      Rank weakest = bar[kind];
      if (weakest == null || weakest.yieldsTo(verdict)) {
        Queue<Candidate> queue = candidates.get(kind);
        queue.add(new Candidate(Rank.of(verdict, place), subject, verdict));
        if (queue.size() > PER_VERDICT) {
          queue.remove();
          bar[kind] = queue.element().rank;
        }
      }
    }

    void commit() {
      List<Optional<Rank>> raised = new ArrayList<>();
      for (int kind = 0; kind < bar.length; kind++) {
        Queue<Entry> queue = weakestFirst.get(kind);
        for (Candidate candidate : candidates.get(kind)) {
          offer(candidate, queue);
        }
        raised.add(
            queue.size() < PER_VERDICT ? Optional.empty() : Optional.of(queue.element().rank));
      }
      bars = raised;
      cases += seen;
    }

    private void offer(Candidate candidate, Queue<Entry> queue) {
      Rank rank = Rank.of(candidate.verdict, cases + candidate.rank.place());
      if (queue.size() == PER_VERDICT) {
        if (rank.compareTo(queue.element().rank) > 0) {
          return;
        }
        queue.remove();
      }
      queue.add(
          new Entry(
              rank, KeptCase.of(candidate.subject, candidate.verdict, judge, carried, gallery)));
    }
  }
}
