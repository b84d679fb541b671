package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.Assessor;
import dev.docket.core.Block;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.DocketException;
import dev.docket.core.Judge;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Outcome;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.Verdict;
import dev.docket.input.table.ParsedBlocks;
import dev.docket.report.Report;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Judges one block's records, and holds their formatted rows and counts until their turn comes.
 *
 * <p>Cases wait until the block is parsed. Judged as they came, they would make the JIT compile
 * parser, evaluator and writers as one unit, which takes it longer than a million rows do.
 */
final class BlockResult implements Records {
  /** The code of a case on which an evaluator itself failed. */
  static final String INTERNAL_ERROR = "internal-error";

  private static final int CELLS_PER_PIECE = 1 << 16;

  /** A verdict, with the place of its assessor among the job's. */
  private record Judged(int place, Case subject, Verdict verdict) {}

  private final List<Assessor> assessors;
  private final Map<Integer, Judge.Sequence> sequences;
  private final Carried carried;
  private final Report.Batch[] batches;
  private final Counts counts;
  private final List<Case> waiting = new ArrayList<>();

  /**
   * Where an evaluator compares verdicts in input order, none is reported before the block's turn.
   */
  private final List<Judged> unsequenced = new ArrayList<>();

  /** How many more implied cells the block's size pays for. Below 0, records go to the rest. */
  private long room;

  private final List<Block> pieces = new ArrayList<>();
  private final ParsedBlocks rest = new ParsedBlocks(CELLS_PER_PIECE, pieces::add);

  /** The place of the last case's assessor, which is nearly always the next one's too. */
  private int current;

  BlockResult(
      List<Assessor> assessors,
      Map<Integer, Judge.Sequence> sequences,
      Carried carried,
      List<Report> reports) {
    this.assessors = assessors;
    this.sequences = sequences;
    this.carried = carried;
    this.counts = new Counts(assessors);
    this.batches = new Report.Batch[reports.size()];
    for (int i = 0; i < batches.length; i++) {
      batches[i] = reports.get(i).newBatch();
    }
  }

  /**
   * Parses a block, and judges as many cells as its size declares. Returns the records that are
   * left, cut into blocks whose sizes declare all their cells.
   */
  List<Block> fill(Block block) {
    room = block.size();
    block.parse(this);
    judgeWaiting();
    rest.flush();
    return pieces;
  }

  @Override
  public void add(Case subject) {
    long cells = assessors.get(placeOf(subject)).judge().impliedCells(subject);
    room -= cells;
    if (room < 0) {
      rest.add(subject, cells);
    } else {
      waiting.add(subject);
    }
  }

  @Override
  public void reject(Rejection rejection) {
    if (room < 0) {
      rest.reject(rejection);
    } else {
      judgeWaiting();
      report(rejection);
    }
  }

  @Override
  public void reject(Rejection rejection, Case readable) {
    reject(rejection.in(carried.groupOf(readable)));
  }

  private void judgeWaiting() {
    for (int i = 0; i < waiting.size(); i++) {
      report(waiting.get(i));
    }
    waiting.clear();
  }

  private void report(Case subject) {
    int place = placeOf(subject);
    Outcome outcome = judge(assessors.get(place), subject);
    if (outcome instanceof Verdict verdict) {
      Judged judged = new Judged(place, subject, verdict.withWarnings(subject.warnings()));
      if (sequences.isEmpty()) {
        report(judged);
      } else {
        unsequenced.add(judged);
      }
    } else {
      report(((Rejection) outcome).in(carried.groupOf(subject)));
    }
  }

  private void report(Judged judged) {
    String group = carried.groupBy().isPresent() ? carried.groupOf(judged.subject) : null;
    counts.tally(judged.place).add(judged.verdict, group);
    for (Report.Batch batch : batches) {
      batch.add(assessors.get(judged.place), judged.subject, judged.verdict);
    }
  }

  private void report(Rejection rejection) {
    counts.reject(rejection);
    for (Report.Batch batch : batches) {
      batch.reject(rejection);
    }
  }

  @Override
  public void context() {
    counts.context();
  }

  @Override
  public void context(Message cause) {
    counts.context(cause);
  }

  @Override
  public void skip(Origin origin, Message why) {
    counts.skip(origin, why);
  }

  /** Writes the block's rows, and returns its counts. */
  Counts commit() throws IOException {
    for (Judged judged : unsequenced) {
      Judge.Sequence sequence = sequences.get(judged.place);
      report(
          sequence == null
              ? judged
              : new Judged(
                  judged.place, judged.subject, sequence.next(judged.subject, judged.verdict)));
    }
    for (Report.Batch batch : batches) {
      batch.commit();
    }
    return counts;
  }

  private int placeOf(Case subject) {
    String name = subject.declaration().name();
    for (int tried = 0; tried < assessors.size(); tried++) {
      if (assessors.get(current).name().equals(name)) {
        return current;
      }
      current = (current + 1) % assessors.size();
    }
    throw new IllegalStateException("the job has no evaluator " + name);
  }

  /** A defect that one odd case brings out must not cost a clinic all its other verdicts. */
  private static Outcome judge(Assessor assessor, Case subject) {
    try {
      return assessor.judge().evaluate(subject);
    } catch (DocketException e) {
      throw e;
    } catch (RuntimeException e) {
      return Rejection.of(subject, "", "", JOB.get(INTERNAL_ERROR, assessor.name(), e.toString()));
    }
  }
}
