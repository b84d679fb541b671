package dev.docket.report;

/** The report {@code json}: one array of verdicts for each evaluator. */
public final class JsonFormat implements ReportFormat {
  @Override
  public String name() {
    return "json";
  }

  @Override
  public Report open(ReportContext context) {
    return new VerdictFiles(context.folder(), name(), JsonRows.array(context.carried()));
  }
}
