package dev.docket.report.html;

import dev.docket.core.Case;
import dev.docket.core.Tally;
import dev.docket.core.Verdict;
import dev.docket.report.ReportContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One run's drawings for one evaluator. Each part is optional. */
public interface Drawings {
  /** Starts gathering what the drawings need from one block. It may be called on any thread. */
  default Optional<Plot> newPlot() {
    return Optional.empty();
  }

  /** Draws what the reader should see first: it stands at the top of the page, above the counts. */
  default Html opening(Tally tally, ByteBudget budget) {
    return Html.EMPTY;
  }

  /** Starts the run's sheets to print. It is called once, before the first case. */
  default Optional<Sheets> sheets(ReportContext context) {
    return Optional.empty();
  }

  /** Draws all the cases at once, in at most about 200 KB. */
  default Html chart(Tally tally) {
    return Html.EMPTY;
  }

  /** Names the breakdowns that the chart shows, so that the page need not tabulate them. */
  default Set<String> charted() {
    return Set.of();
  }

  /** Returns more columns for the table of cases. They stand just before the verdict. */
  default List<CaseColumn> caseColumns() {
    return List.of();
  }

  /** Gives the order of the words in columns that have no breakdown to give it, by column. */
  default Map<String, List<String>> wordOrders() {
    return Map.of();
  }

  /** Says which cases are drawn one by one. */
  default Optional<Gallery> gallery() {
    return Optional.empty();
  }

  /** One block's cases, on their way into the drawings. */
  interface Plot {
    /** Takes a verdict. It runs for every case, so it should be cheap and keep little. */
    void add(Case subject, Verdict verdict);

    /** Adds the block to the run's drawings. Blocks are committed one at a time, in input order. */
    void commit();
  }
}
