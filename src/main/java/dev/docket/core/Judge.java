package dev.docket.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An evaluator with its options settled: a pure function of one case. It is called from many
 * threads at once, and knows no file, clock or thread.
 */
public interface Judge {
  /** Returns its own output columns, which stand between {@code verdict} and {@code warnings}. */
  List<Column> columns();

  /**
   * Judges a case whose required fields all have values.
   *
   * @throws AbortException if the machine cannot do what the options ask
   */
  Outcome evaluate(Case subject);

  /**
   * Returns how many cells a case implies without spelling them out, as a board does that is given
   * by its size. Only so many cells are judged at once, which bounds memory.
   */
  default long impliedCells(Case subject) {
    return 0;
  }

  /** Tells whether a run counts this verdict among those that need attention. */
  default boolean needsAttention(Verdict verdict) {
    return verdict.kind().severity().compareTo(Severity.ATTENTION) >= 0;
  }

  /** Says a verdict in one short phrase, such as "2.4 kg above the range for week 28". */
  default Optional<Message> describe(Verdict verdict) {
    return Optional.empty();
  }

  /** Draws a case in lines of plain text, where a terminal shows cases one by one. */
  default List<String> sketch(Verdict verdict) {
    return List.of();
  }

  /** Draws a case for a reader of this language. The lines may hold users' text. */
  default List<String> sketch(Verdict verdict, Language language) {
    return sketch(verdict);
  }

  /** Returns more keys for the report {@code json}: values too long for a table's cell. */
  default Map<String, Object> exported(Verdict verdict) {
    return Map.of();
  }

  /**
   * Starts a comparison of each verdict with the earlier ones, if these options ask for one. A run
   * starts one, or one for each group that has reports of its own.
   */
  default Optional<Sequence> inOrder() {
    return Optional.empty();
  }

  /** Sees one run's verdicts in input order, on one thread. It should do little for each. */
  interface Sequence {
    /** Returns the verdict to count and report in place of this one. */
    Verdict next(Case subject, Verdict verdict);
  }

  /** Names the standard that the verdicts rest on, in the one line that the terminal has for it. */
  default Optional<Message> basis() {
    return Optional.empty();
  }

  /** Says how the verdicts were reached, for the page, the workbook and {@code summary.json}. */
  default List<Message> method() {
    return List.of();
  }

  default List<Breakdown> breakdowns() {
    return List.of();
  }

  default List<Counter> counters() {
    return List.of();
  }
}
