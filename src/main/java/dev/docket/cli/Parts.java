package dev.docket.cli;

import dev.docket.core.Assessor;
import dev.docket.core.CaseSource;
import dev.docket.core.Evaluator;
import dev.docket.input.FileSource;
import dev.docket.job.Job;
import dev.docket.report.ReportFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** Finds the evaluators and the reports, and picks a job's source of cases. */
final class Parts {
  private Parts() {}

  /** Returns every evaluator on the class path. */
  static List<Evaluator> evaluators() {
    return load(Evaluator.class);
  }

  /** Returns the evaluators as this job uses them. */
  static List<Evaluator> evaluators(Job job) {
    return evaluators();
  }

  static List<ReportFormat> reportFormats() {
    return load(ReportFormat.class);
  }

  static CaseSource source(
      Job job, List<Assessor> assessors, List<Path> jobFiles, Terminal terminal) {
    List<Evaluator> evaluators = new ArrayList<>();
    for (Assessor assessor : assessors) {
      evaluators.add(assessor.evaluator());
    }
    return new FileSource(job.inputs(jobFiles, terminal.in()), evaluators);
  }

  private static <T> List<T> load(Class<T> service) {
    List<T> found = new ArrayList<>();
    for (T part : ServiceLoader.load(service)) {
      found.add(part);
    }
    return found;
  }
}
