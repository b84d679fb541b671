package dev.docket.report.html;

import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.Declaration;
import dev.docket.core.Judge;
import dev.docket.core.Severity;
import dev.docket.core.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The highest-ranked cases of one evaluator, for each verdict. They are the exact top of the whole
 * run, so they do not depend on where blocks were cut.
 *
 * <p>Most cases of a large run cost one comparison, with the <i>bar</i>: the lowest rank on the
 * list when their block began. Other blocks may have raised the bar since, but it never falls, so a
 * case that fails the old bar would fail the current one too.
 */
final class TopCases {
  static final int PER_VERDICT = 1000;

  /**
   * Decides which cases the page shows when not all fit. The natural order puts the first choice
   * first: by severity, then urgency, then having a warning, then input order.
   */
  record CaseRank(Severity severity, double urgency, boolean warned, long place)
      implements Comparable<CaseRank> {

    static CaseRank of(Verdict verdict, long place) {
      return new CaseRank(
          verdict.kind().severity(), verdict.urgency(), !verdict.warnings().isEmpty(), place);
    }

    /** Tells whether a later verdict of the same kind outranks this one, without allocating. */
    boolean yieldsTo(Verdict later) {
      int order = Double.compare(later.urgency(), urgency);
      return order > 0 || (order == 0 && !warned && !later.warnings().isEmpty());
    }

    @Override
    public int compareTo(CaseRank other) {
      int order = other.severity.compareTo(severity);
      order = order != 0 ? order : Double.compare(other.urgency, urgency);
      order = order != 0 ? order : Boolean.compare(other.warned, warned);
      return order != 0 ? order : Long.compare(place, other.place);
    }
  }

  /** A case on the list. */
  record RankedCase(CaseRank rank, ShownCase shown) {}

  private record Candidate(CaseRank rank, Case subject, Verdict verdict) {}

  private final Judge judge;
  private final Carried carried;
  private final Drawings drawings;
  private final Declaration declaration;
  private final List<Queue<RankedCase>> weakestFirst = new ArrayList<>();

  /** Each verdict's bar; null while its list has room. A commit replaces the whole array. */
  private volatile @Nullable CaseRank[] bars;

  private long cases;

  TopCases(Assessor assessor, Carried carried, Drawings drawings) {
    this.judge = assessor.judge();
    this.carried = carried;
    this.drawings = drawings;
    declaration = assessor.declaration();
    int kinds = declaration.verdicts().size();
    for (int i = 0; i < kinds; i++) {
      weakestFirst.add(new PriorityQueue<>((a, b) -> b.rank.compareTo(a.rank)));
    }
    bars = new CaseRank[kinds];
  }

  /** Returns each verdict's cases, strongest first. */
  List<List<RankedCase>> byVerdict() {
    return weakestFirst.stream()
        .map(queue -> queue.stream().sorted(Comparator.comparing(RankedCase::rank)).toList())
        .toList();
  }

  /** One block's candidates. */
  final class Candidates {
    private final @Nullable CaseRank[] bar = bars.clone();
    private final List<Queue<Candidate>> candidates = new ArrayList<>();
    private long seen;

    Candidates() {

      for (int i = 0; i < bar.length; i++) {

        candidates.add(new PriorityQueue<>((a, b) -> b.rank.compareTo(a.rank)));
      }
    }

    void add(Case subject, Verdict verdict) {
      long place = seen++;
      int kind = declaration.indexOf(verdict.kind());
      CaseRank weakest = bar[kind];
      if (weakest == null || weakest.yieldsTo(verdict)) {
        Queue<Candidate> queue = candidates.get(kind);
        queue.add(new Candidate(CaseRank.of(verdict, place), subject, verdict));
        if (queue.size() > PER_VERDICT) {
          queue.remove();
          bar[kind] = queue.element().rank;
        }
      }
    }

    void commit() {
      @Nullable CaseRank[] raised = new CaseRank[bar.length];
      for (int kind = 0; kind < bar.length; kind++) {
        Queue<RankedCase> queue = weakestFirst.get(kind);
        for (Candidate candidate : candidates.get(kind)) {
          offer(candidate, queue);
        }
        raised[kind] = queue.size() < PER_VERDICT ? null : queue.element().rank;
      }
      bars = raised;
      cases += seen;
    }

    private void offer(Candidate candidate, Queue<RankedCase> queue) {
      CaseRank rank = CaseRank.of(candidate.verdict, cases + candidate.rank.place());
      if (queue.size() == PER_VERDICT) {
        if (rank.compareTo(queue.element().rank) > 0) {
          return;
        }
        queue.remove();
      }
      queue.add(
          new RankedCase(
              rank, ShownCase.of(candidate.subject, candidate.verdict, judge, carried, drawings)));
    }
  }
}
