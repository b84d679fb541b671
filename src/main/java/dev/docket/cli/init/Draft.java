package dev.docket.cli.init;

import dev.docket.core.Language;
import dev.docket.core.Question;
import dev.docket.core.SetupException;
import dev.docket.job.Job;
import dev.docket.job.JobFile;
import dev.docket.job.JobKey;
import dev.docket.job.JobKeys;
import dev.docket.job.Settings;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.pens.PenLayoutEvaluator;
import dev.docket.report.KeptColumns;
import dev.docket.run.BuiltInReport;
import dev.docket.run.JobRun;
import dev.docket.run.Plugins;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A job in the making: what suits the files, overridden by the user's flags and answers. */
public final class Draft {
  public static final String USUAL_NAME = "nightly";

  private static final int RUNS_KEPT = 30;
  private static final int STALE_AFTER_DAYS = 7;

  private final Path file;
  private final Settings given;
  private final Map<List<String>, String> answered = new HashMap<>();
  private Map<String, Object> proposed = Map.of();

  public Draft(Path file, Settings flags) {
    this.file = file;
    this.given = flags;
  }

  public Path file() {
    return file;
  }

  /** Returns the language of the user's system. */
  public Language spoken() {
    return Locale.getDefault().getLanguage().equals("pt") ? Language.PT_BR : Language.EN;
  }

  public Job job() {
    return new Job(file, settings());
  }

  /** Chooses the keys that suit the files, and returns how the job then reads them. */
  public Survey propose() throws IOException {
    // The first look has every key that a flag may need beside it.
    proposed =
        Map.of("output", beside("reports"), "history", beside("history.db"), "groupBy", "id");
    proposed = suiting(Survey.of(job()));
    return Survey.of(job());
  }

  void set(JobKey<?> key, Object value) {
    given.overrideWith(Settings.of(Map.of(key.name(), value)));
  }

  /** Takes an answer, unless it contradicts an earlier one. A field may have several headers. */
  boolean take(Question.Answer answer) {
    Object value = answer.value();
    if (answer.key().equals(JobKeys.COLUMNS.name())) {
      value = union(columns().getOrDefault(answer.name(), List.of()), List.of(answer.value()));
    } else if (PenLayoutEvaluator.MARKS.stream()
        .anyMatch(list -> list.name().equals(answer.name()))) {
      value =
          answered.merge(
              List.of(answer.key(), answer.name()),
              answer.value(),
              (old, more) ->
                  String.join(",", union(List.of(old.split(",")), List.of(more.split(",")))));
    } else {
      String earlier = answered.put(List.of(answer.key(), answer.name()), answer.value());
      if (earlier != null && !earlier.equals(answer.value())) {
        return false;
      }
    }
    Object entry = answer.name().isEmpty() ? value : Map.of(answer.name(), value);
    given.overrideWith(Settings.of(Map.of(answer.key(), entry)));
    return true;
  }

  /**
   * Names the columns that were read, so that a new one beside them raises no question. All files
   * share these names, so a field is left to detection if naming it would change how one is read.
   */
  void pinColumns(Survey survey) throws IOException {
    Map<String, List<String>> chosen = columns();
    Map<String, List<String>> pins = survey.mapping();
    pins.replaceAll((field, headers) -> union(chosen.getOrDefault(field, List.of()), headers));
    pins.keySet().removeIf(field -> List.of().equals(chosen.get(field)));
    if (!pin(pins, survey)) {
      for (Map.Entry<String, List<String>> one : pins.entrySet()) {
        pin(Map.of(one.getKey(), one.getValue()), survey);
      }
    }
  }

  /** Writes the job's file, and returns the job that it holds. */
  public Job write() throws IOException {
    Job job = job();
    job.check(Plugins.evaluators(job), BuiltInReport.ALL);
    JobWriter.write(settings(), file);
    // A day in the file would be "today" on every night, so it holds for the first run alone.
    Optional<LocalDate> day = job.find(JobKeys.AS_OF);
    return JobRun.load(file, Settings.of(day.isPresent() ? Map.of("asOf", day.get()) : Map.of()));
  }

  static List<String> union(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream())
        .filter(header -> !header.isEmpty())
        .distinct()
        .toList();
  }

  private boolean pin(Map<String, List<String>> pins, Survey before) throws IOException {
    Settings pinned = Settings.of(Map.of(JobKeys.COLUMNS.name(), pins));
    try {
      if (!Survey.of(new Job(file, settings().overrideWith(pinned)))
          .outcome()
          .equals(before.outcome())) {
        return false;
      }
    } catch (SetupException e) {
      return false; // As when two files have one header for different fields.
    }
    given.overrideWith(pinned);
    return true;
  }

  private Map<String, Object> suiting(Survey survey) {
    Map<String, Object> keys = new HashMap<>();
    Map<String, Object> options = new TreeMap<>();
    keys.put("output", beside("reports"));
    keys.put("options", options);
    keys.put("language", (survey.isESus() ? Language.PT_BR : spoken()).tag());
    keys.put("keep", survey.unused().stream().filter(Draft::isNameOrPhone).toList());
    if (survey.has(LightsOutEvaluator.NAME)) {
      options.put(LightsOutEvaluator.DUPLICATES.name(), true);
    }
    if (survey.has(PenLayoutEvaluator.NAME)) {
      options.put("shortest_walk", true);
    }
    if (survey.isESus() || survey.hasDatedVisits() || given.has(JobKeys.HISTORY)) {
      keys.put("history", beside("history.db"));
      keys.put("reports", List.of("csv", "html", "xlsx"));
      keys.put("keepRuns", RUNS_KEPT);
      survey.team().ifPresent(team -> keys.put("groupBy", team));
    }
    if (survey.isESus()) {
      keys.put("patientKey", survey.mapping().getOrDefault("cpf", List.of("id")).get(0));
      keys.put("staleAfter", STALE_AFTER_DAYS);
      if (keys.containsKey("groupBy") || given.has(JobKeys.GROUP_BY)) {
        keys.put("teams", beside("teams"));
      }
    }
    return keys;
  }

  private static boolean isNameOrPhone(String header) {
    return KeptColumns.contentUnder(header) != KeptColumns.Content.OTHER;
  }

  private Settings settings() {
    return Settings.of(proposed).overrideWith(given);
  }

  private Map<String, List<String>> columns() {
    return job().find(JobKeys.COLUMNS).orElseThrow();
  }

  /** Returns a path beside the job. A second job in the folder shares nothing with the first. */
  private Path beside(String name) {
    String job = JobFile.nameOf(file);
    return file.resolveSibling(job.equals(USUAL_NAME) ? name : job + "-" + name);
  }
}
