package dev.docket.report.html;

import java.util.List;

/**
 * Where a reader finds the rows that the page left out.
 *
 * @param file a file beside the page; empty if the run wrote none that has them
 */
public record Whole(String file) {
  static Whole of(String evaluator, List<String> reports) {
    if (reports.contains("csv")) {
      return new Whole(evaluator + ".csv");
    } else if (reports.contains("xlsx")) {
      return new Whole("report.xlsx");
    }
    return new Whole(reports.contains("jsonl") ? evaluator + ".jsonl" : "");
  }
}
