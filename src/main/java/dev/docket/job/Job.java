package dev.docket.job;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Evaluator;
import dev.docket.core.Language;
import dev.docket.core.SetupException;
import dev.docket.core.Suggestions;
import dev.docket.core.VerdictKind;
import dev.docket.input.InputSettings;
import dev.docket.report.ReportFormat;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;

/** A job whose settings have been checked: what to read, how to judge it, and what to write. */
public final class Job {
  private static final List<String> DEFAULT_REPORTS = List.of("csv", "html");
  private static final int MOST_THREADS = 256;
  private static final int MOST_DAYS_OR_RUNS = 100_000;

  /**
   * Where and how a job's run folders are written.
   *
   * @param keepRuns how many to keep; empty to delete none
   */
  public record Output(Path folder, boolean ownerOnly, OptionalInt keepRuns) {}

  /** A job's memory of earlier runs. */
  public record History(Path file, Optional<LocalDate> asOf, OptionalInt staleAfter) {}

  private final String name;
  private final Settings settings;
  private final Language language;
  private final Optional<Output> output;
  private final Optional<History> history;
  private final Carried carried;
  private final int threads;

  /**
   * Checks all that can be checked without the evaluators.
   *
   * @throws SetupException if a setting is wrong, or two do not go together
   */
  public Job(String name, Settings settings) {
    this.name = name;
    this.settings = settings;
    if (settings.has(JobKey.INPUTS) == settings.has(JobKey.GENERATE)) {
      throw new SetupException(Text.JOB.get("inputs-or-generate", name));
    }
    requireWith(JobKey.OUTPUT, JobKey.REPORTS, JobKey.KEEP_RUNS, JobKey.PRIVATE, JobKey.HISTORY);
    requireWith(JobKey.HISTORY, JobKey.PATIENT_KEY, JobKey.AS_OF, JobKey.STALE_AFTER);
    if (generates()) {
      refuseKeysForInputs();
    }
    language = settings.get(JobKey.LANGUAGE).map(Job::language).orElse(Language.EN);
    output = settings.get(JobKey.OUTPUT).map(this::output);
    history = settings.get(JobKey.HISTORY).map(this::history);
    carried =
        new Carried(
            settings.get(JobKey.KEEP).map(Setting::distinct).orElse(List.of()),
            settings.get(JobKey.GROUP_BY).map(Setting::nonBlank),
            history.isEmpty() ? List.of() : patientKey());
    threads =
        count(JobKey.THREADS, MOST_THREADS).orElse(Runtime.getRuntime().availableProcessors());
  }

  public String name() {
    return name;
  }

  public Language language() {
    return language;
  }

  /** Returns where run folders go; empty for a job whose verdicts are printed. */
  public Optional<Output> output() {
    return output;
  }

  public Optional<History> history() {
    return history;
  }

  public Carried carried() {
    return carried;
  }

  int threads() {
    return threads;
  }

  /** Tells whether the job makes its cases instead of reading them. */
  public boolean generates() {
    return settings.has(JobKey.GENERATE);
  }

  /**
   * Returns what {@code generate} asks for, apart from what it excludes.
   *
   * @param evaluator the one that generated cases are for
   * @throws SetupException if the job names another
   */
  public Map<String, String> order(String evaluator) {
    Optional<Setting> named = settings.get(JobKey.EVALUATOR);
    if (named.isPresent() && !named.get().text().equals(evaluator)) {
      throw named.get().wrong(Text.JOB.get("generates-only", evaluator, named.get().text()));
    }
    Map<String, String> order = new LinkedHashMap<>();
    for (Map.Entry<String, Setting> entry : settings.entries(JobKey.GENERATE).entrySet()) {
      String key = entry.getKey();
      if (!JobKey.ORDER.contains(key)) {
        throw entry
            .getValue()
            .wrong(Text.JOB.get("unknown-key", key, Suggestions.hint(key, JobKey.ORDER)));
      }
      if (!key.equals(JobKey.EXCLUDE)) {
        order.put(key, entry.getValue().nonBlank());
      }
    }
    return order;
  }

  /** Returns how to read the earlier sets that {@code generate} excludes, if it names any. */
  public Optional<InputSettings> excluded(String evaluator, InputStream stdin) {
    return Optional.ofNullable(settings.entries(JobKey.GENERATE).get(JobKey.EXCLUDE))
        .filter(paths -> !paths.texts().isEmpty())
        .map(paths -> reading(paths, Optional.of(evaluator), Carried.NONE, List.of(), stdin));
  }

  /** Returns how to read the job's inputs, which never include its own files. */
  public InputSettings inputs(List<Path> jobFiles, InputStream stdin) {
    List<Path> own = new ArrayList<>(jobFiles);
    output.ifPresent(run -> own.add(run.folder()));
    history.ifPresent(kept -> own.add(kept.file()));
    history.ifPresent(kept -> own.add(Path.of(kept.file() + "-journal")));
    Setting paths = settings.get(JobKey.INPUTS).orElseThrow();
    if (paths.texts().isEmpty()) {
      throw paths.wrong(Text.JOB.get("expected-something"));
    }
    return reading(paths, settings.get(JobKey.EVALUATOR).map(Setting::text), carried, own, stdin);
  }

  private InputSettings reading(
      Setting paths, Optional<String> evaluator, Carried with, List<Path> own, InputStream stdin) {
    paths.requirePlainPaths();
    Map<String, List<String>> columns = new LinkedHashMap<>();
    for (Map.Entry<String, Setting> entry : settings.entries(JobKey.COLUMNS).entrySet()) {
      columns.put(entry.getKey(), entry.getValue().distinct());
    }
    Map<String, String> overrides = new LinkedHashMap<>();
    for (String key : InputSettings.OVERRIDES) {
      Optional<Setting> given = settings.get(new JobKey(key, JobKey.Shape.ONE));
      if (given.isPresent()) {
        overrides.put(key, given.get().text());
      }
    }
    return new InputSettings(
        paths.base(),
        paths.distinct(),
        evaluator,
        columns,
        with,
        overrides,
        own,
        generates(),
        output.isPresent(),
        stdin);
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
    settings.get(JobKey.EVALUATOR).ifPresent(named -> named.oneOf(names));
    return JobOptions.configure(evaluators, settings.entries(JobKey.OPTIONS));
  }

  /**
   * Refuses the options that only a job with a history has.
   *
   * @throws SetupException if the job has no history, and sets an option that needs one
   */
  public void requireHistoryFor(Predicate<String> needsHistory) {
    for (Map.Entry<String, Setting> option : settings.entries(JobKey.OPTIONS).entrySet()) {
      if (history.isEmpty() && needsHistory.test(option.getKey())) {
        throw option.getValue().wrong(Text.JOB.get("needs", JobKey.HISTORY.name()));
      }
    }
  }

  /** Picks the reports that the job asks for, out of all there are. */
  List<ReportFormat> reports(List<ReportFormat> available) {
    List<String> names = available.stream().map(ReportFormat::name).toList();
    List<String> wanted =
        settings.get(JobKey.REPORTS).map(given -> given.among(names)).orElse(DEFAULT_REPORTS);
    return available.stream().filter(format -> wanted.contains(format.name())).toList();
  }

  Gate gate(List<Assessor> assessors) {
    Set<String> verdicts = new LinkedHashSet<>();
    for (Assessor assessor : assessors) {
      for (VerdictKind kind : assessor.declaration().verdicts()) {
        verdicts.add(kind.name());
      }
    }
    return new Gate(
        settings.get(JobKey.ALLOW_REJECTED).map(Allowance::of).orElse(Allowance.NONE),
        settings.get(JobKey.FAIL_ON).map(given -> given.among(verdicts)).orElse(List.of()));
  }

  private void requireWith(JobKey needed, JobKey... dependents) {
    for (JobKey key : dependents) {
      if (settings.has(key) && !settings.has(needed)) {
        throw settings.get(key).orElseThrow().wrong(Text.JOB.get("needs", needed.name()));
      }
    }
  }

  /** The keys that say how to read a file still serve the earlier sets that an order excludes. */
  private void refuseKeysForInputs() {
    List<JobKey> useless = new ArrayList<>(List.of(JobKey.KEEP, JobKey.GROUP_BY, JobKey.HISTORY));
    if (!settings.entries(JobKey.GENERATE).containsKey(JobKey.EXCLUDE)) {
      for (String key : InputSettings.OVERRIDES) {
        useless.add(new JobKey(key, JobKey.Shape.ONE));
      }
      Collection<Setting> columns = settings.entries(JobKey.COLUMNS).values();
      if (!columns.isEmpty()) {
        throw columns.iterator().next().wrong(Text.JOB.get("for-inputs"));
      }
    }
    for (JobKey key : useless) {
      if (settings.has(key)) {
        throw settings.get(key).orElseThrow().wrong(Text.JOB.get("for-inputs"));
      }
    }
  }

  private static Language language(Setting setting) {
    Map<String, Language> byTag = new LinkedHashMap<>();
    for (Language language : Language.values()) {
      byTag.put(language.tag(), language);
    }
    return requireNonNull(byTag.get(setting.oneOf(byTag.keySet())));
  }

  private Output output(Setting folder) {
    boolean ownerOnly =
        settings
            .get(JobKey.PRIVATE)
            .map(given -> given.oneOf(List.of("true", "false")).equals("true"))
            .orElse(false);
    return new Output(folder.path(), ownerOnly, count(JobKey.KEEP_RUNS, MOST_DAYS_OR_RUNS));
  }

  private History history(Setting file) {
    Path latest = output.orElseThrow().folder().resolve(RunFolder.LATEST);
    if (file.path().toAbsolutePath().normalize().startsWith(latest.toAbsolutePath().normalize())) {
      throw file.wrong(Text.JOB.get("history-in-latest"));
    }
    return new History(
        file.path(),
        settings.get(JobKey.AS_OF).map(Setting::date),
        count(JobKey.STALE_AFTER, MOST_DAYS_OR_RUNS));
  }

  private List<String> patientKey() {
    Optional<Setting> given = settings.get(JobKey.PATIENT_KEY);
    if (given.isPresent() && given.get().texts().isEmpty()) {
      throw given.get().wrong(Text.JOB.get("expected-something"));
    }
    return given.map(Setting::distinct).orElse(List.of("id"));
  }

  private OptionalInt count(JobKey key, int most) {
    Optional<Setting> given = settings.get(key);
    return given.isPresent() ? OptionalInt.of(given.get().integer(1, most)) : OptionalInt.empty();
  }
}
