package dev.docket.job;

import static dev.docket.job.JobKey.Group.FOLDERS;
import static dev.docket.job.JobKey.Group.GENERAL;
import static dev.docket.job.JobKey.Group.ORDER;
import static dev.docket.job.JobKey.Group.PATIENTS;
import static dev.docket.job.JobKey.Group.PERIOD;
import static dev.docket.job.JobKey.Group.READING;
import static dev.docket.job.JobKey.Group.SOURCE;
import static dev.docket.job.KeyType.DATE;
import static dev.docket.job.KeyType.LISTS;
import static dev.docket.job.KeyType.PATH;
import static dev.docket.job.KeyType.SWITCH;
import static dev.docket.job.KeyType.TEXT;
import static dev.docket.job.KeyType.TEXTS;
import static dev.docket.job.KeyType.WORDS;
import static dev.docket.job.KeyType.asTyped;
import static dev.docket.job.KeyType.choice;
import static dev.docket.job.KeyType.count;
import static dev.docket.job.KeyType.one;
import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.SetupException;
import dev.docket.core.Suggestions;
import dev.docket.input.Overrides;
import dev.docket.input.files.FilePatterns;
import dev.docket.input.value.DateOrder;
import dev.docket.input.value.GridSize;
import dev.docket.job.KeyType.Shape;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/**
 * The table of a job's keys. The job file, the flags, a Java program's overrides and {@code docket
 * help} all come from it. The keys of {@code FOLDERS} need {@code output}, and those of {@code
 * PATIENTS} need {@code history}.
 */
public final class JobKeys {
  private static final Map<String, JobKey<?>> BY_PATH = new LinkedHashMap<>();

  public static final JobKey<Setting> INPUTS =
      key(
          SOURCE,
          "inputs PATH",
          asTyped(Shape.TEXTS),
          "a file, folder or pattern to read; repeat it for more");
  public static final JobKey<Setting> GENERATE = key(SOURCE, "generate", asTyped(Shape.KEYS), "");
  public static final JobKey<Setting> REVIEW = key(SOURCE, "review", asTyped(Shape.KEYS), "");

  public static final JobKey<Setting> EVALUATOR =
      key(
          GENERAL,
          "evaluator NAME",
          asTyped(Shape.ONE),
          "the evaluator of records that name none (default: by their fields)");
  public static final JobKey<Map<String, Setting>> OPTIONS =
      key(
          GENERAL,
          "options OPTION=VALUE",
          KeyType.of(Shape.OBJECT, Setting::members).or(Map.of()),
          "an evaluator's option; docket help EVALUATOR lists them");
  public static final JobKey<Map<String, List<String>>> COLUMNS =
      key(
          GENERAL,
          "columns FIELD=HEADER",
          KeyType.of(KeyType.Shape.OBJECT, Setting::headers).or(Map.of()),
          "the file's own header for a field; repeat it for more");
  public static final JobKey<Map<String, List<String>>> MISSING =
      key(
          GENERAL,
          "missing FIELD=CODE",
          LISTS,
          "a code that means \"unknown\" in that field, such as weight_kg=99.9");
  public static final JobKey<Map<String, List<String>>> WHERE =
      key(
          GENERAL,
          "where COLUMN=A,B",
          LISTS,
          "read only the rows with one of these values; != leaves them out");
  public static final JobKey<ZoneId> TIME_ZONE =
      key(
          GENERAL,
          "timeZone ZONE",
          one(Setting::zone),
          "the clinic's zone, such as America/Sao_Paulo, for times and \"today\"");
  public static final JobKey<List<String>> KEEP =
      key(GENERAL, "keep A,B", WORDS, "input columns to copy into the verdicts");
  public static final JobKey<String> GROUP_BY =
      key(GENERAL, "groupBy COLUMN", TEXT, "count verdicts by this input column");
  public static final JobKey<Language> LANGUAGE =
      key(
          GENERAL,
          "language en|pt-BR",
          one(Setting::language).or(Language.EN),
          "the language of reports for people (default en)");
  static final JobKey<RejectionLimit> ALLOW_REJECTED =
      key(
          GENERAL,
          "allowRejected N|N%",
          one(RejectionLimit::of).or(RejectionLimit.NONE),
          "how many rejections still give exit status 0 (default 0)");
  public static final JobKey<Setting> FAIL_ON =
      key(
          GENERAL,
          "failOn A,B",
          asTyped(Shape.WORDS),
          "verdicts or warnings that give exit status 1");
  public static final JobKey<Integer> THREADS =
      key(
          GENERAL,
          "threads N",
          count(256),
          "how many cores to use (default all); it changes no result");

  public static final JobKey<Path> OUTPUT =
      key(FOLDERS, "output DIR", PATH, "write a run folder there instead of printing verdicts");
  public static final JobKey<Setting> REPORTS =
      key(
          FOLDERS,
          "reports A,B",
          asTyped(Shape.WORDS).or(Setting.of("reports", List.of("csv", "html"))),
          "of csv, jsonl, json, html, xlsx, pdf, svg (default csv,html)");
  public static final JobKey<Boolean> PER_GROUP =
      key(
          FOLDERS,
          "perGroup",
          SWITCH,
          "also write groups/NAME/, with the reports of each --group-by value");
  public static final JobKey<Integer> KEEP_RUNS =
      key(
          FOLDERS,
          "keepRuns N",
          count(100_000),
          "delete this job's run folders but for the newest N");
  public static final JobKey<Boolean> PRIVATE =
      key(
          FOLDERS,
          "private",
          SWITCH,
          "keep other users out (default: for patients' data); or --no-private");

  public static final JobKey<Path> HISTORY =
      key(
          PATIENTS,
          "history FILE",
          PATH,
          "remember visits in this database, and write follow-up.csv");
  public static final JobKey<List<String>> PATIENT_KEY =
      key(
          PATIENTS,
          "patientKey A,B",
          KeyType.of(Shape.WORDS, Setting::some).or(List.of("id")),
          "the columns that identify a patient (default id)");
  public static final JobKey<FilePatterns> ROSTERS =
      key(
          PATIENTS,
          "rosters GLOB",
          KeyType.of(Shape.TEXTS, Setting::patterns).or(new FilePatterns(Path.of(""), List.of())),
          "files that each list everyone in one team's care; repeat it for more");
  public static final JobKey<Path> TEAMS =
      key(
          PATIENTS,
          "teams DIR",
          PATH,
          "give each --group-by value a lasting folder there, to work in");
  public static final JobKey<List<String>> RETIRED_TEAMS =
      key(
          PATIENTS,
          "retiredTeams NAME",
          TEXTS,
          "a team that sends no more rosters; repeat it for more");
  public static final JobKey<Boolean> ONLY_NEW =
      key(
          PATIENTS,
          "onlyNew",
          SWITCH,
          "pass over the files whose content the history has already stored");
  public static final JobKey<LocalDate> AS_OF =
      key(PATIENTS, "asOf YYYY-MM-DD", DATE, "the day to take as today");
  public static final JobKey<Integer> STALE_AFTER =
      key(
          PATIENTS,
          "staleAfter DAYS",
          count(100_000),
          "exit status 1 after this many days with no new visit");

  public static final JobKey<Charset> ENCODING =
      key(READING, "encoding NAME", one(ReadingKeys::encoding), "such as UTF-8 or windows-1252");
  public static final JobKey<Character> SEPARATOR =
      key(READING, "separator CHAR", one(ReadingKeys::separator), "such as ; or tab");
  public static final JobKey<Integer> HEADER_LINE =
      key(READING, "headerLine N", count(999_999_999), "the line or sheet row of the header");
  public static final JobKey<DateOrder> DATE_ORDER =
      key(READING, "dateOrder dmy|mdy", choice(DateOrder.values()), "how to read 03/04/2026");
  public static final JobKey<GridSize> GRID_SIZE =
      key(
          READING,
          "gridSize RxC",
          one(ReadingKeys::gridSize),
          "the size of grids whose rows lost their leading zeros");
  public static final JobKey<Character> DECIMAL_MARK =
      key(READING, "decimalMark .|,", one(ReadingKeys::decimalMark), "how to read 1,234");
  public static final JobKey<Overrides.Format> INPUT_FORMAT =
      key(
          READING,
          "inputFormat NAME",
          choice(Overrides.Format.values()),
          "such as csv or jsonl, whatever the file's name says");
  public static final JobKey<String> SHEET =
      key(READING, "sheet NAME", one(Setting::text), "the one sheet of a workbook to read");

  public static final JobKey<String> SIZE =
      key(ORDER, "generate.size RxC", TEXT, "rows and columns, such as 5x5");
  public static final JobKey<String> COUNT =
      key(ORDER, "generate.count N", TEXT, "how many puzzles");
  public static final JobKey<String> DATES =
      key(
          ORDER,
          "generate.dates FROM..TO",
          TEXT,
          "in place of --count: one puzzle a day, with the date as its id");
  public static final JobKey<String> DIFFICULTY =
      key(
          ORDER,
          "generate.difficulty LEVEL",
          TEXT,
          "easy, medium or hard (default: a third of each)");
  public static final JobKey<String> TAPS =
      key(ORDER, "generate.taps A-B", TEXT, "in place of --difficulty: the range of fewest taps");
  public static final JobKey<String> WEEK =
      key(
          ORDER,
          "generate.week A-B,...",
          KeyType.of(KeyType.Shape.WORDS, ranges -> String.join(",", ranges.texts())),
          "with --dates: seven ranges of taps, one for each day from Monday");
  public static final JobKey<Boolean> UNIQUE =
      key(ORDER, "generate.unique", SWITCH, "only puzzles with exactly one shortest solution");
  public static final JobKey<String> SYMMETRY =
      key(
          ORDER,
          "generate.symmetry mirror|rotate",
          TEXT,
          "boards that are the same from left to right, or after half a turn");
  public static final JobKey<String> LIT =
      key(ORDER, "generate.lit A-B", TEXT, "the range of lights that are on");
  public static final JobKey<String> SEED =
      key(
          ORDER,
          "generate.seed S",
          TEXT,
          "the same seed gives the same set (default: drawn, and reported)");
  public static final JobKey<Setting> EXCLUDE =
      key(
          ORDER,
          "generate.exclude PATH",
          asTyped(Shape.TEXTS),
          "leave out the puzzles of an earlier set; repeat it for more");
  public static final JobKey<Setting> CHAPTERS =
      key(ORDER, "generate.chapters", asTyped(Shape.OBJECTS), "");

  public static final JobKey<LocalDate> FROM =
      key(
          PERIOD,
          "review.from YYYY-MM-DD",
          DATE,
          "the period's first day; by default, the first of its last month");
  public static final JobKey<LocalDate> TO =
      key(
          PERIOD,
          "review.to YYYY-MM-DD",
          DATE,
          "its last day; by default, the end of the last whole month");
  public static final JobKey<Path> REVIEW_OUTPUT = key(PERIOD, "review.output", PATH, "");

  private JobKeys() {}

  /** Returns every key, those inside {@code generate} and {@code review} too. */
  public static List<JobKey<?>> all() {
    return List.copyOf(BY_PATH.values());
  }

  public static List<JobKey<?>> in(JobKey.Group group) {
    return all().stream().filter(key -> key.group() == group).toList();
  }

  /** Returns the keys that stand at the top of a job file. */
  public static List<JobKey<?>> top() {
    return all().stream().filter(key -> key.parent().isEmpty()).toList();
  }

  static Optional<JobKey<?>> at(String path) {
    return Optional.ofNullable(BY_PATH.get(path));
  }

  /** Finds a key by its name, or else has the reason made into an exception. */
  static JobKey<?> named(
      String name, List<JobKey<?>> keys, Function<Message, SetupException> refusal) {
    List<String> names = keys.stream().map(JobKey::name).toList();
    if (!names.contains(name)) {
      throw refusal.apply(JOB.get("unknown-key", name, Suggestions.hint(name, names)));
    }
    return keys.get(names.indexOf(name));
  }

  private static <T> JobKey<T> key(JobKey.Group group, String usage, KeyType<T> type, String help) {
    String path = StringUtils.substringBefore(usage, ' ');
    JobKey<T> key = new JobKey<>(group, path, usage.substring(path.length()), type, help);
    BY_PATH.put(path, key);
    return key;
  }
}
