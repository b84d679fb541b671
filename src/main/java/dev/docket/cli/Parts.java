package dev.docket.cli;

import dev.docket.core.Assessor;
import dev.docket.core.CaseSource;
import dev.docket.core.Evaluator;
import dev.docket.core.Option;
import dev.docket.input.FileSource;
import dev.docket.job.Job;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.lightsout.generator.PuzzleSource;
import dev.docket.report.ReportFormat;
import dev.docket.weightgain.WeightGainEvaluator;
import dev.docket.weightgain.history.HistoryEvaluator;
import dev.docket.weightgain.history.HistorySettings;
import dev.docket.weightgain.history.HistorySource;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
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
    List<Evaluator> evaluators = evaluators();
    job.requireHistoryFor(option -> !declares(evaluators, option) && isOption(option));
    if (job.history().isPresent()) {
      evaluators.replaceAll(Parts::remembering);
    }
    return evaluators;
  }

  /** Returns what stands for an evaluator in a job with a history; for most, itself. */
  static Evaluator remembering(Evaluator plain) {
    return plain instanceof WeightGainEvaluator ? new HistoryEvaluator() : plain;
  }

  /** Tells whether any evaluator has this option, with or without a history. */
  static boolean isOption(String name) {
    return declares(evaluators().stream().map(Parts::remembering).toList(), name);
  }

  private static boolean declares(List<Evaluator> evaluators, String name) {
    for (Evaluator evaluator : evaluators) {
      for (Option option : evaluator.declaration().options()) {
        if (option.name().equals(name)) {
          return true;
        }
      }
    }
    return false;
  }

  static List<ReportFormat> reportFormats() {
    return load(ReportFormat.class);
  }

  static CaseSource source(
      Job job, List<Assessor> assessors, List<Path> jobFiles, Terminal terminal) {
    if (job.generates()) {
      return generator(job, assessors, terminal);
    }
    List<Evaluator> evaluators = new ArrayList<>();
    for (Assessor assessor : assessors) {
      evaluators.add(assessor.evaluator());
    }
    CaseSource files = new FileSource(job.inputs(jobFiles, terminal.in()), evaluators);
    return job.history().isPresent() ? withHistory(files, job, assessors, terminal) : files;
  }

  private static CaseSource generator(Job job, List<Assessor> assessors, Terminal terminal) {
    Assessor lights =
        assessors.stream()
            .filter(assessor -> assessor.name().equals(LightsOutEvaluator.NAME))
            .findFirst()
            .orElseThrow();
    return new PuzzleSource(
        job.order(lights.name()),
        lights,
        job.excluded(lights.name(), terminal.in())
            .map(earlier -> new FileSource(earlier, List.of(lights.evaluator()))));
  }

  private static CaseSource withHistory(
      CaseSource files, Job job, List<Assessor> assessors, Terminal terminal) {
    Job.History history = job.history().orElseThrow();
    // The clinic's own day: in Brazil, an evening's run is already tomorrow's in UTC.
    LocalDate today = LocalDate.ofInstant(terminal.clock().instant(), ZoneId.systemDefault());
    HistorySettings settings =
        new HistorySettings(
            history.file(), job.carried(), history.asOf().orElse(today), history.staleAfter());
    return new HistorySource(files, settings, assessors);
  }

  private static <T> List<T> load(Class<T> service) {
    List<T> found = new ArrayList<>();
    for (T part : ServiceLoader.load(service)) {
      found.add(part);
    }
    return found;
  }
}
