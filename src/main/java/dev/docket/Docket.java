package dev.docket;

import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.job.Job;
import dev.docket.job.Progress;
import dev.docket.job.Publication;
import dev.docket.job.Settings;
import dev.docket.report.QuestionFacts;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import dev.docket.run.Faults;
import dev.docket.run.JobRun;
import java.nio.file.Path;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Runs a job from a Java program, as {@code docket run} does. It prints nothing, never ends the
 * JVM, and leaves no thread or shutdown hook behind. Several threads may call it at once; as with
 * several processes, only one run at a time may use an output folder or a history.
 *
 * <p>Later releases add to this class, and never rename or remove.
 */
public final class Docket {
  private Docket() {}

  /**
   * Runs the job in a file, and publishes its run folder.
   *
   * @throws SetupException if the job is wrong, so that nothing ran (exit status 2)
   * @throws AbortException if the run could not finish, so that nothing was published (exit status
   *     3)
   */
  public static Run run(Path jobFile) {
    return run(jobFile, Map.of());
  }

  /**
   * Runs the job in a file with some of its keys overridden, as flags do.
   *
   * @param overrides values by job key, such as {@code "asOf"}. A list is a {@code Collection}, and
   *     an object such as {@code "options"} is a {@code Map}, whose entries override one by one.
   *     Any other value counts as its {@code toString()}. A path is relative to the current folder.
   * @throws SetupException if the job or an override is wrong, so that nothing ran
   * @throws AbortException if the run could not finish, so that nothing was published
   */
  public static Run run(Path jobFile, Map<String, ?> overrides) {
    try {
      Job job = JobRun.load(jobFile, Settings.of(overrides));
      return new Run(
          JobRun.of(job, List.of(jobFile), System.in, Clock.systemUTC())
              .publish(Progress.NONE, List.of()));
    } catch (RuntimeException | OutOfMemoryError e) {
      throw Faults.explain(e);
    }
  }

  /** A run that finished and was published. */
  public static final class Run {
    private final Publication published;

    private Run(Publication published) {
      this.published = published;
    }

    /** Returns 0, or 1 if there are {@link #failures()}. */
    public int exitStatus() {
      return failures().isEmpty() ? 0 : 1;
    }

    /**
     * Returns each reason why the run needs attention, such as too many rejections or a question.
     */
    public List<Message> failures() {
      Summary summary = published.summary();
      Stream<Message> questions =
          QuestionFacts.of(summary.files(), new Words(Language.EN)).stream()
              .map(QuestionFacts::withAnswers);
      return Stream.concat(summary.failures().stream(), questions).toList();
    }

    /**
     * Returns what went wrong after the run was published, such as an old run that could not be
     * deleted.
     */
    public List<Message> warnings() {
      return List.copyOf(published.leftovers());
    }

    /** Returns how many records got a verdict. */
    public long cases() {
      return published.summary().cases();
    }

    /** Returns how many records were rejected. */
    public long rejected() {
      return published.summary().rejected();
    }

    /**
     * Returns the count of each verdict, by evaluator and then by verdict, as {@code summary.json}
     * has them.
     */
    public Map<String, Map<String, Long>> verdicts() {
      Map<String, Map<String, Long>> verdicts = new LinkedHashMap<>();
      for (Summary.Section section : published.summary().sections()) {
        Map<String, Long> counts = new LinkedHashMap<>();
        section.tally().verdicts().forEach((kind, count) -> counts.put(kind.name(), count));
        verdicts.put(section.assessor().name(), counts);
      }
      return verdicts;
    }

    /** Returns this run's own folder, which a later run does not change. */
    public Path folder() {
      return published.folder();
    }
  }
}
