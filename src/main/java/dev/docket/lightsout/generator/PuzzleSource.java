package dev.docket.lightsout.generator;

import dev.docket.core.Assessor;
import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.CaseSource;
import dev.docket.core.Declaration;
import dev.docket.core.Findings;
import dev.docket.core.Layout;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.SourceFile;
import dev.docket.lightsout.LightsOutEvaluator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** A generated puzzle set, as a source of cases for the Lights Out evaluator. */
public final class PuzzleSource implements CaseSource {
  /** What stands in the {@code file} column. */
  private static final String FILE = "generated";

  private static final int CELLS_PER_BLOCK = 1 << 16;

  /** A drawn seed is short enough to copy by hand. */
  private static final long DRAWN_SEEDS = 1_000_000_000;

  private final Order order;
  private final Assessor assessor;
  private final Optional<CaseSource> toExclude;
  private final EarlierSets earlier;
  private @Nullable PuzzleSet set;
  private long searched;

  /**
   * Checks an order. The puzzles are made at the first {@link #read}.
   *
   * @param keys the keys of a job's {@code generate}, apart from {@code exclude}
   * @param assessor the Lights Out evaluator, as the job has set it up
   * @param toExclude the earlier sets, which are closed with this source
   * @throws SetupException if the order makes no sense
   */
  public PuzzleSource(Map<String, String> keys, Assessor assessor, Optional<CaseSource> toExclude) {
    this.order = Order.parse(keys, () -> ThreadLocalRandom.current().nextLong(DRAWN_SEEDS));
    this.assessor = assessor;
    this.toExclude = toExclude;
    this.earlier = new EarlierSets(order.size());
  }

  /**
   * {@inheritDoc}
   *
   * @throws SetupException before the first block, if the order cannot be filled
   */
  @Override
  public Findings read(Listener listener) throws IOException {
    if (set == null) {
      set = make(listener);
    }
    PuzzleSet made = set;
    List<GeneratedPuzzle> puzzles = made.puzzles();
    int perBlock = Math.max(1, CELLS_PER_BLOCK / order.size().cells());
    for (int start = 0; start < puzzles.size(); start += perBlock) {
      int end = Math.min(puzzles.size(), start + perBlock);
      listener.block(new PuzzleBlock(puzzles, start, end));
      listener.progress(searched + end, searched + puzzles.size());
    }
    listener.endOf(
        new SourceFile(FILE, SourceFile.Status.READ, List.of(), 0, "", Map.of(), Map.of()));
    return new Findings(Map.of("generator", facts(made)), notices(made), List.of());
  }

  @Override
  public void close() throws IOException {
    if (toExclude.isPresent()) {
      toExclude.get().close();
    }
  }

  private PuzzleSet make(Listener listener) throws IOException {
    if (toExclude.isPresent()) {
      earlier.read(toExclude.get());
    }
    int effort = assessor.options().integer(LightsOutEvaluator.EFFORT);
    return PuzzleSet.fill(
        order, effort, earlier.keys(), () -> listener.progress(++searched, 2L * order.count()));
  }

  private Map<String, Object> facts(PuzzleSet made) {
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("version", PuzzleSet.GENERATOR_VERSION);
    facts.put("seed", order.seed());
    facts.put("size", order.size().toString());
    facts.put("count", order.count());
    if (order.firstDay() != null) {
      facts.put("dates", order.id(0) + ".." + order.id(order.count() - 1));
    }
    if (order.difficulty() != null) {
      facts.put("difficulty", order.difficulty().word());
    }
    if (order.taps() != null) {
      facts.put("taps", order.taps().least() + "-" + order.taps().most());
    }
    facts.put("excluded", earlier.keys().size());
    facts.put("found", made.puzzles().size());
    return facts;
  }

  private List<Findings.Notice> notices(PuzzleSet made) {
    String size = order.size().toString();
    List<Message> notes = new ArrayList<>();
    notes.add(
        GeneratorMessages.get(
            "generated", size, Long.toString(order.seed()), PuzzleSet.GENERATOR_VERSION));
    List<Message> grades = new ArrayList<>();
    for (PuzzleSet.Grade grade : made.grades()) {
      grades.add(
          GeneratorMessages.get(
              "grade", grade.difficulty().label(), grade.count(), grade.taps().words()));
    }
    if (!grades.isEmpty()) {
      notes.add(GeneratorMessages.get("grades", grades));
    }
    if (toExclude.isPresent()) {
      notes.add(
          GeneratorMessages.get("excluded", (long) earlier.keys().size(), size, earlier.boards()));
    }
    notes.addAll(made.remarks());
    List<Findings.Notice> notices = new ArrayList<>();
    for (Message note : notes) {
      notices.add(new Findings.Notice(note, false));
    }
    long found = made.puzzles().size();
    if (found < order.count()) {
      notices.add(
          new Findings.Notice(
              GeneratorMessages.get("short-set", found, (long) order.count()), true));
    }
    return notices;
  }

  /** Consecutive puzzles of the set. */
  private final class PuzzleBlock implements Block {
    private final List<GeneratedPuzzle> puzzles;
    private final int start;
    private final int end;

    PuzzleBlock(List<GeneratedPuzzle> puzzles, int start, int end) {
      this.puzzles = puzzles;
      this.start = start;
      this.end = end;
    }

    @Override
    public void parse(Records out) {
      Declaration declaration = assessor.declaration();
      Layout layout = new Layout(declaration);
      int boardAt = layout.indexOf(LightsOutEvaluator.BOARD);
      for (int i = start; i < end; i++) {
        GeneratedPuzzle puzzle = puzzles.get(i);
        @Nullable Object[] values = new Object[declaration.fieldCount()];
        values[boardAt] = puzzle.board();
        Case subject = new Case(layout, new Origin(FILE, i + 1L), order.id(i), values, List.of());
        out.add(puzzle.answer() == null ? subject : subject.attach(puzzle.answer()));
      }
    }

    @Override
    public long size() {
      return (long) (end - start) * order.size().cells();
    }
  }
}
