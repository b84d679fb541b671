package dev.docket.report;

import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Language;
import java.nio.file.Path;
import java.util.List;

/**
 * What a report knows before the first case.
 *
 * @param folder where its files go
 * @param assessors every evaluator that may get cases
 * @param reports the names of all the run's reports, so that one can link to another
 */
public record ReportContext(
    Path folder,
    String job,
    Language language,
    List<Assessor> assessors,
    Carried carried,
    List<String> reports) {
  /** Returns the same for reports in another folder. */
  public ReportContext in(Path other) {
    return new ReportContext(other, job, language, assessors, carried, reports);
  }
}
