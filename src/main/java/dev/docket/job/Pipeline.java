package dev.docket.job;

import dev.docket.core.Assessor;
import dev.docket.core.Block;
import dev.docket.core.Carried;
import dev.docket.core.CaseSource;
import dev.docket.core.Findings;
import dev.docket.core.Judge;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.parallel.OrderedWork;
import dev.docket.report.Report;
import dev.docket.report.Summary;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes a source's blocks through the evaluators to the reports, and counts them in input order.
 */
final class Pipeline implements CaseSource.Listener, AutoCloseable {
  /** What is left to do on the reading thread once its turn has come. */
  private interface Turn {
    void take() throws IOException;
  }

  private final List<Assessor> assessors;
  private final Map<Integer, Judge.Sequence> sequences = new HashMap<>();
  private final Carried carried;
  private final List<Report> reports;
  private final Progress progress;
  private final OrderedWork<Turn> work;

  /** Judges what a block had no room for. Every turn passes through it, to keep its place. */
  private final OrderedWork<Turn> overflow;

  private final Counts run;
  private final List<Summary.FileCounts> files = new ArrayList<>();
  private Counts file;

  Pipeline(Job job, List<Assessor> assessors, List<Report> reports, Progress progress) {
    this.assessors = assessors;
    this.carried = job.carried();
    this.reports = reports;
    this.progress = progress;
    this.work = new OrderedWork<>(job.threads(), Pipeline::take);
    this.overflow = new OrderedWork<>(job.threads(), Pipeline::take);
    this.run = new Counts(assessors);
    this.file = new Counts(assessors);
    for (int i = 0; i < assessors.size(); i++) {
      int place = i;
      Judge judge = assessors.get(i).judge();
      judge
          .inOrder()
          .ifPresent(
              whole ->
                  sequences.put(
                      place,
                      job.perGroup() || job.find(JobKeys.TEAMS).isPresent()
                          ? byGroup(judge)
                          : whole));
    }
  }

  /** Compares within each group, so that no verdict tells of another group's case. */
  private Judge.Sequence byGroup(Judge judge) {
    Map<String, Judge.Sequence> groups = new HashMap<>();
    return (subject, verdict) ->
        groups
            .computeIfAbsent(carried.groupOf(subject), group -> judge.inOrder().orElseThrow())
            .next(subject, verdict);
  }

  /** Reads the whole source, and returns the summary. The reports are not yet finished. */
  Summary read(
      CaseSource source,
      String job,
      Instant started,
      FailureRules failureRules,
      List<Findings.Notice> earlier)
      throws IOException {
    Findings ofSource = source.read(this);
    work.drain();
    overflow.drain();
    List<Findings.Notice> notices = new ArrayList<>(ofSource.notices());
    notices.addAll(run.contextNotices());
    notices.addAll(earlier);
    for (Report report : reports) {
      for (Message notice : report.notices()) {
        notices.add(new Findings.Notice(notice, false));
      }
      for (Message failure : report.failures(ofSource.listings())) {
        notices.add(new Findings.Notice(failure, true));
      }
    }
    Map<String, Object> facts = new HashMap<>(ofSource.facts());
    facts.put("context_by_cause", run.contextByCause());
    Findings findings = new Findings(facts, notices, ofSource.listings(), ofSource.work());
    Summary figures = run.summary(job, started, files, findings, List.of());
    return run.summary(job, started, files, findings, failureRules.failures(figures));
  }

  @Override
  public void block(Block block) {
    work.submit(
        () -> {
          BlockResult result = new BlockResult(assessors, sequences, carried, reports);
          List<Block> pieces = result.fill(block);
          return () -> {
            overflow.submit(() -> () -> commit(result), 0);
            pieces.forEach(piece -> overflow.submit(() -> judge(piece), piece.size()));
          };
        },
        Math.max(1, block.size()));
  }

  private Turn judge(Block piece) {
    BlockResult result = new BlockResult(assessors, sequences, carried, reports);
    result.fill(piece);
    return () -> commit(result);
  }

  private void commit(BlockResult result) throws IOException {
    Counts counts = result.commit();
    file.merge(counts);
    run.merge(counts);
  }

  @Override
  public void endOf(SourceFile ended) {
    Turn end =
        () -> {
          files.add(file.of(ended));
          file = new Counts(assessors);
        };
    work.submit(() -> () -> overflow.submit(() -> end, 0), 0);
  }

  @Override
  public void progress(long done, long total) {
    progress.update(done, total);
  }

  @Override
  public void close() {
    work.close();
    overflow.close();
  }

  /**
   * A source must not take a writer's fault for one of its own file's, so it is not left as I/O.
   */
  private static void take(Turn turn) {
    try {
      turn.take();
    } catch (IOException e) {
      throw Runner.cannotFinish(e);
    }
  }
}
