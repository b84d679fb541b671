package dev.docket.report;

import dev.docket.core.Assessor;
import dev.docket.core.Findings;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.core.Tally;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * A finished run, in figures.
 *
 * @param version docket's version
 * @param context how many records only informed others
 * @param sections one for each evaluator that had cases
 * @param rejections how many records were rejected, by code in alphabetical order
 * @param failures why the exit status is 1; empty when it is 0. Failing notices are among them.
 * @param group the name to show, if these are the figures of one group; else empty
 */
public record Summary(
    String job,
    String version,
    Instant started,
    long cases,
    long rejected,
    long context,
    List<Section> sections,
    Map<String, Long> rejections,
    List<FileCounts> files,
    Findings findings,
    List<Message> failures,
    String group) {

  /** Returns what heads its reports: the job's name, after the group's if there is one. */
  public String title() {
    return group.isEmpty() ? job : group + " · " + job;
  }

  /** One evaluator's share of a run. */
  public record Section(Assessor assessor, Tally tally) {}

  /**
   * One file's share of a run.
   *
   * @param verdicts the verdicts that occurred, by evaluator and then by name
   * @param skipped how many lines were not records
   * @param firstSkipped the first few of those
   */
  public record FileCounts(
      SourceFile file,
      long cases,
      long rejected,
      long context,
      Map<String, Map<String, Long>> verdicts,
      long skipped,
      List<SkippedLine> firstSkipped) {}

  /** A line that is not a record, and what it was taken for. */
  public record SkippedLine(long line, Message why) {}
}
