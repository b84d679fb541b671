package dev.docket.job;

import dev.docket.cli.Invocation;
import dev.docket.core.CaseSource;
import dev.docket.core.Evaluator;
import dev.docket.input.FileSource;
import dev.docket.report.ReportFormat;
import dev.docket.run.BuiltInReport;
import dev.docket.run.Plugins;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;

/** Builds jobs over files in a test's folder, below the command line. */
final class Jobs {
  static final List<Evaluator> EVALUATORS =
      ServiceLoader.load(Evaluator.class).stream().map(ServiceLoader.Provider::get).toList();
  static final List<ReportFormat> FORMATS = BuiltInReport.ALL;

  private Jobs() {}

  /** Returns a job that reads {@code in} and writes {@code out}, with more keys in JSON. */
  static Job job(Path dir, String name, String keys) throws IOException {
    String json = "{\"inputs\": \"in\", \"output\": \"out\", " + keys + "}";
    return new Job(
        name, JobFile.read(Files.writeString(dir.resolve(name + ".json"), json), option -> false));
  }

  static Publication run(Job job, List<ReportFormat> formats, int blockBytes) {
    CaseSource files =
        new FileSource(
            job.inputs(List.of(), InputStream.nullInputStream()),
            EVALUATORS,
            Plugins::shapes,
            blockBytes);
    return new Runner(job, job.assessors(EVALUATORS), Invocation.NOW, Progress.NONE)
        .publish(files, formats, List.of());
  }

  static Publication run(Job job) {
    return run(job, FORMATS, 1 << 16);
  }
}
