package dev.docket.report;

/** The report {@code jsonl}: one JSON Lines file of verdicts for each evaluator. */
public final class JsonLinesFormat implements ReportFormat {
  @Override
  public String name() {
    return "jsonl";
  }

  @Override
  public Report open(ReportContext context) {
    return new VerdictFiles(context.folder(), name(), JsonRows.lines(context.carried()));
  }
}
