package dev.docket.report.html;

import java.util.List;

/**
 * Where a reader finds the rows that the page left out.
 *
 * @param file a file beside the page; empty if the run wrote none that has them
 */
public record FullDataLink(String file) {
  static FullDataLink of(String evaluator, List<String> reports) {
    if (reports.contains("csv")) {
      return new FullDataLink(evaluator + ".csv");
    } else if (reports.contains("xlsx")) {
      return new FullDataLink("report.xlsx");
    }
    return new FullDataLink(reports.contains("jsonl") ? evaluator + ".jsonl" : "");
  }
}
