package dev.docket.report;

/** The report {@code csv}: one CSV file of verdicts for each evaluator. */
public final class CsvFormat implements ReportFormat {
  @Override
  public String name() {
    return "csv";
  }

  @Override
  public Report open(ReportContext context) {
    return new VerdictFiles(context.folder(), name(), CsvRows.kind(context.carried()));
  }
}
