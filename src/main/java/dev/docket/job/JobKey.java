package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.Message;
import dev.docket.core.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A key of a job. Each is also a flag: {@code groupBy} is {@code --group-by}. */
public final class JobKey {
  /** What a key's value looks like. */
  public enum Shape {
    /** One text or number. */
    ONE,
    /** True or false; as a flag it takes no value. */
    SWITCH,
    /** Several words; a flag separates them with commas, or is repeated. */
    WORDS,
    /** Several paths or names, which may hold commas; a flag is repeated. */
    TEXTS,
    /** An object with names of its own; a flag gives one as {@code NAME=VALUE}. */
    OBJECT
  }

  public static final JobKey INPUTS = new JobKey("inputs", Shape.TEXTS);
  public static final JobKey GENERATE = new JobKey("generate", Shape.OBJECT);
  public static final JobKey REVIEW = new JobKey("review", Shape.OBJECT);
  public static final JobKey OUTPUT = new JobKey("output", Shape.ONE);
  public static final JobKey OPTIONS = new JobKey("options", Shape.OBJECT);
  static final JobKey EVALUATOR = new JobKey("evaluator", Shape.ONE);
  public static final JobKey COLUMNS = new JobKey("columns", Shape.OBJECT);
  static final JobKey KEEP = new JobKey("keep", Shape.WORDS);
  static final JobKey GROUP_BY = new JobKey("groupBy", Shape.ONE);
  static final JobKey PER_GROUP = new JobKey("perGroup", Shape.SWITCH);
  static final JobKey REPORTS = new JobKey("reports", Shape.WORDS);
  public static final JobKey LANGUAGE = new JobKey("language", Shape.ONE);
  static final JobKey ALLOW_REJECTED = new JobKey("allowRejected", Shape.ONE);
  static final JobKey FAIL_ON = new JobKey("failOn", Shape.WORDS);
  static final JobKey HISTORY = new JobKey("history", Shape.ONE);
  static final JobKey PATIENT_KEY = new JobKey("patientKey", Shape.WORDS);
  static final JobKey AS_OF = new JobKey("asOf", Shape.ONE);
  static final JobKey STALE_AFTER = new JobKey("staleAfter", Shape.ONE);
  static final JobKey KEEP_RUNS = new JobKey("keepRuns", Shape.ONE);
  static final JobKey PRIVATE = new JobKey("private", Shape.SWITCH);
  static final JobKey THREADS = new JobKey("threads", Shape.ONE);
  static final JobKey MISSING = new JobKey("missing", Shape.OBJECT);
  static final JobKey WHERE = new JobKey("where", Shape.OBJECT);
  static final JobKey TIME_ZONE = new JobKey("timeZone", Shape.ONE);
  static final JobKey ROSTERS = new JobKey("rosters", Shape.TEXTS);
  static final JobKey RETIRED_TEAMS = new JobKey("retiredTeams", Shape.TEXTS);
  static final JobKey ONLY_NEW = new JobKey("onlyNew", Shape.SWITCH);

  /** The keys that say what would otherwise be detected in each file. */
  static final List<JobKey> DETECTION =
      Stream.of(
              "encoding",
              "separator",
              "headerLine",
              "dateOrder",
              "gridSize",
              "decimalMark",
              "inputFormat",
              "sheet")
          .map(name -> new JobKey(name, Shape.ONE))
          .toList();

  private final String name;
  private final Shape shape;

  private JobKey(String name, Shape shape) {
    this.name = name;
    this.shape = shape;
  }

  public String name() {
    return name;
  }

  public Shape shape() {
    return shape;
  }

  /** Returns every key of a job file. */
  public static List<JobKey> all() {
    List<JobKey> all =
        new ArrayList<>(
            List.of(
                INPUTS,
                GENERATE,
                REVIEW,
                OUTPUT,
                EVALUATOR,
                OPTIONS,
                COLUMNS,
                MISSING,
                WHERE,
                TIME_ZONE,
                KEEP,
                GROUP_BY,
                PER_GROUP,
                REPORTS,
                LANGUAGE,
                ALLOW_REJECTED,
                FAIL_ON,
                HISTORY,
                PATIENT_KEY,
                ROSTERS,
                RETIRED_TEAMS,
                ONLY_NEW,
                AS_OF,
                STALE_AFTER,
                KEEP_RUNS,
                PRIVATE,
                THREADS));
    all.addAll(DETECTION);
    return all;
  }

  /** Returns the key with this name, if there is one. */
  public static Optional<JobKey> named(String name) {
    return all().stream().filter(key -> key.name.equals(name)).findFirst();
  }

  /** Words the refusal of a name that is no key. */
  public static Message unknown(String name) {
    List<String> names = all().stream().map(JobKey::name).toList();
    return JOB.get("unknown-key", name, Suggestions.hint(name, names));
  }

  /** Tells whether the key is a flag itself. The others' entries are flags instead. */
  public boolean isFlag() {
    return !equals(GENERATE) && !equals(REVIEW);
  }

  /** Returns the flag's name, without its dashes. */
  public String flag() {
    if (name.equals(OPTIONS.name)) {
      return "set";
    }
    StringBuilder flag = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      flag.append(Character.isUpperCase(c) ? "-" : "").append(Character.toLowerCase(c));
    }
    return flag.toString();
  }
}
