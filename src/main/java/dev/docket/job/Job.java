package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Evaluator;
import dev.docket.core.Language;
import dev.docket.core.SetupException;
import dev.docket.core.VerdictKind;
import dev.docket.input.InputSettings;
import dev.docket.job.folder.RunStore;
import dev.docket.report.ReportFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;

/** A job whose settings have been checked: what to read, how to judge it, and what to write. */
public final class Job {

  private final String name;
  private final Optional<Path> file;
  private final Settings settings;
  private final Language language;
  private final Optional<RunStore> runs;
  private final Optional<HistoryKeys> history;

  private final Carried carried;

  private final int threads;

  /**
   * Checks all that can be checked without the evaluators.
   *
   * @throws SetupException if a setting is wrong, or two do not go together
   */
  public Job(String name, Settings settings) {
    this(name, Optional.empty(), settings);
  }

  /** Checks the settings of a job file, which gives the job its name. */
  public Job(Path file, Settings settings) {
    this(JobFile.nameOf(file), Optional.of(file), settings);
  }

  private Job(String name, Optional<Path> file, Settings settings) {
    this.name = name;
    this.file = file;
    this.settings = settings;
    if (!settings.has(JobKeys.REVIEW) && reads() == settings.has(JobKeys.GENERATE)) {
      throw new SetupException(JOB.get("inputs-or-generate", name));
    }
    JobKeys.in(JobKey.Group.FOLDERS).forEach(key -> requireWith(JobKeys.OUTPUT, key));
    requireWith(JobKeys.OUTPUT, JobKeys.HISTORY);
    requireWith(JobKeys.HISTORY, JobKeys.REVIEW);
    JobKeys.in(JobKey.Group.PATIENTS).forEach(key -> requireWith(JobKeys.HISTORY, key));

    if (perGroup()) {
      requireWith(JobKeys.GROUP_BY, JobKeys.PER_GROUP);
    }
    requireWith(JobKeys.GROUP_BY, JobKeys.TEAMS);
    if (generates()) {
      OrderKeys.refuseKeysForInputs(settings);
    }
    language = settings.get(JobKeys.LANGUAGE);
    Optional<Path> folder = reviews() ? Optional.of(reviewFolder()) : find(JobKeys.OUTPUT);
    OptionalInt keepRuns = find(JobKeys.KEEP_RUNS).map(OptionalInt::of).orElse(OptionalInt.empty());
    Optional<Boolean> ownerOnly =
        settings.has(JobKeys.PRIVATE)
            ? find(JobKeys.PRIVATE)
            : find(JobKeys.HISTORY).map(kept -> true);
    runs = folder.map(at -> new RunStore(at, name, file, ownerOnly, keepRuns));
    history =
        settings
            .find(JobKeys.HISTORY)
            .map(kept -> HistoryKeys.of(kept, settings, folder.orElseThrow()));
    carried =
        new Carried(
            settings.get(JobKeys.KEEP),
            settings.find(JobKeys.GROUP_BY),
            history.map(HistoryKeys::patientKey).orElse(List.of()));
    threads = settings.find(JobKeys.THREADS).orElse(Runtime.getRuntime().availableProcessors());
  }

  public String name() {
    return name;
  }

  /** Returns the job's file; empty for a job that flags alone describe. */
  public Optional<Path> file() {
    return file;
  }

  public Language language() {
    return language;
  }

  /** Returns where run folders go; empty for a job whose verdicts are printed. */
  public Optional<RunStore> output() {
    return runs;
  }

  /** Returns the checked value of a key, or else its default, if it has one. */
  public <T> Optional<T> find(JobKey<T> key) {
    return settings.find(key);
  }

  public Optional<HistoryKeys> history() {
    return history;
  }

  /**
   * Returns the clinic's time zone, which says what day it is: {@code timeZone}, else the
   * machine's.
   */
  public ZoneId zone() {
    return settings.find(JobKeys.TIME_ZONE).orElseGet(ZoneId::systemDefault);
  }

  public Carried carried() {
    return carried;
  }

  /** Tells whether each group gets a folder of its own reports. */
  boolean perGroup() {
    return settings.get(JobKeys.PER_GROUP);
  }

  public int threads() {
    return threads;
  }

  /** Tells whether the job makes its cases instead of reading them. */
  public boolean generates() {
    return settings.has(JobKeys.GENERATE);
  }

  /** Tells whether the job reads only its history. */
  public boolean reviews() {
    return settings.has(JobKeys.REVIEW);
  }

  /** Returns what a job that {@link #generates()} asks for. */
  public OrderKeys order() {
    return new OrderKeys(settings);
  }

  /** Returns how to read the job's inputs, which never include its own files. */
  public InputSettings inputs(List<Path> jobFiles, InputStream stdin) {
    List<Path> own = new ArrayList<>(jobFiles);
    runs.ifPresent(run -> own.add(run.folder()));
    history.ifPresent(kept -> own.add(kept.file()));
    history.ifPresent(kept -> own.add(Path.of(kept.file() + "-journal")));
    if (!reads()) {
      throw new SetupException(JOB.get("inputs-or-generate", name));
    }
    Setting paths = find(JobKeys.INPUTS).orElseGet(() -> Setting.of("inputs", List.of()));

    return new ReadingKeys(settings)
        .of(
            paths,
            settings.find(JobKeys.EVALUATOR).map(Setting::text),
            carried,
            own,
            stdin,
            () -> history.isPresent() ? runs.orElseThrow().editedWorksheets() : List.of());
  }

  /**
   * Sets up each evaluator with the job's options.
   *
   * @throws SetupException if the job names an evaluator or an option that none of these is or has
   */
  public List<Assessor> assessors(List<Evaluator> evaluators) {
    List<String> names = new ArrayList<>();
    for (Evaluator evaluator : evaluators) {
      names.add(evaluator.declaration().name());
    }
    settings.find(JobKeys.EVALUATOR).ifPresent(named -> named.oneOf(names));
    return JobOptions.configure(evaluators, settings.get(JobKeys.OPTIONS));
  }

  /**
   * Refuses the options that only a job with a history has.
   *
   * @throws SetupException if the job has no history, and sets an option that needs one
   */
  public void requireHistoryFor(Predicate<String> needsHistory) {
    for (Map.Entry<String, Setting> option : settings.get(JobKeys.OPTIONS).entrySet()) {
      if (history.isEmpty() && needsHistory.test(option.getKey())) {
        throw option.getValue().wrong(JOB.get("needs", JobKeys.HISTORY.name()));
      }
    }
  }

  /** Picks the reports that the job asks for, out of all there are. */
  public List<ReportFormat> reports(List<ReportFormat> available) {
    List<String> names = available.stream().map(ReportFormat::name).toList();
    List<String> wanted = settings.get(JobKeys.REPORTS).among(names);
    return available.stream().filter(format -> wanted.contains(format.name())).toList();
  }

  /** Checks the settings that otherwise only a run would. */
  public void check(List<Evaluator> evaluators, List<ReportFormat> available) {
    var unusedRules = failureRules(assessors(evaluators));
    var unusedReports = reports(available);
  }

  FailureRules failureRules(List<Assessor> assessors) {
    Set<String> codes = new LinkedHashSet<>();
    for (Assessor assessor : assessors) {
      for (VerdictKind kind : assessor.declaration().verdicts()) {
        codes.add(kind.name());
      }
      codes.addAll(assessor.declaration().warnings());
    }
    return new FailureRules(
        settings.get(JobKeys.ALLOW_REJECTED),
        settings
            .find(JobKeys.FAIL_ON)
            .map(given -> FailureRules.codes(given, codes))
            .orElse(List.of()));
  }

  /** Among the job's nightly runs, a review would take their {@code latest}, and prune them. */
  private Path reviewFolder() {
    Path output = settings.get(JobKeys.OUTPUT);
    Optional<Path> given = find(JobKeys.REVIEW_OUTPUT);
    if (given.isPresent() && reads() && isSameFolder(given.get(), output)) {
      throw settings.wrong(
          JobKeys.REVIEW_OUTPUT, JOB.get("review-in-output", output.normalize().toString()));
    }
    return given.orElse(output.resolve("review"));
  }

  private static boolean isSameFolder(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException notBothThere) {
      return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }
  }

  private boolean reads() {
    return settings.has(JobKeys.INPUTS) || settings.has(JobKeys.TEAMS);
  }

  private void requireWith(JobKey<?> needed, JobKey<?> key) {
    if (settings.has(key) && !settings.has(needed)) {
      throw settings.wrong(key, JOB.get("needs", needed.name()));
    }
  }
}
