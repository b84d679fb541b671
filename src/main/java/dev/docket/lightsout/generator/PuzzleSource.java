package dev.docket.lightsout.generator;

import dev.docket.core.Assessor;
import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.CaseSource;
import dev.docket.core.Findings;
import dev.docket.core.Layout;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.SourceFile;
import dev.docket.lightsout.CaseReader;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.lightsout.PuzzleFields;
import dev.docket.lightsout.RuleChoices;
import dev.docket.lightsout.WrittenGrid;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.Symmetries;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** A generated set or campaign, as a source of cases for the Lights Out evaluator. */
public final class PuzzleSource implements CaseSource {
  /** What stands in the {@code file} column. */
  private static final String FILE = "generated";

  private static final int CELLS_PER_BLOCK = 1 << 16;

  /** A drawn seed is short enough to copy by hand. */
  private static final long DRAWN_SEEDS = 1_000_000_000;

  /** A chapter with its order read. A set without chapters is one that has no title. */
  private record Planned(Chapter chapter, Order order, Exclusions exclusions) {}

  private final long seed;
  private final List<Planned> plan = new ArrayList<>();
  private final Map<Long, Exclusions> byKind = new HashMap<>();
  private final Assessor assessor;
  private final Optional<CaseSource> toExclude;
  private final List<PuzzleSet> sets = new ArrayList<>();
  private @Nullable Findings findings;
  private long searched;

  /**
   * Checks an order. The puzzles are made at the first {@link #read}.
   *
   * @param keys the keys of a job's {@code generate}, apart from {@code exclude} and {@code
   *     chapters}
   * @param chapters none, unless it is a campaign
   * @param assessor the Lights Out evaluator, as the job has set it up
   * @param toExclude the earlier sets, which are closed with this source
   * @throws SetupException if the order makes no sense
   */
  public PuzzleSource(
      Map<String, String> keys,
      List<Chapter> chapters,
      Assessor assessor,
      Optional<CaseSource> toExclude) {
    String typedSeed = keys.get("seed");
    this.seed =
        typedSeed == null
            ? ThreadLocalRandom.current().nextLong(DRAWN_SEEDS)
            : OrderReader.seed(typedSeed);
    this.assessor = assessor;
    this.toExclude = toExclude;
    for (Chapter chapter :
        chapters.isEmpty() ? List.of(new Chapter("", keys, Map.of())) : chapters) {
      // Each chapter has a seed of its own, and the first has the set's: scatter(0) is 0.
      Order order = chapter.order(assessor.options(), seed + Symmetries.scatter(plan.size()));
      Exclusions exclusions =
          byKind.computeIfAbsent(Exclusions.kindOf(order), kind -> new Exclusions(order));
      exclusions.serve(order);
      plan.add(new Planned(chapter, order, exclusions));
    }
    HeapNeed.check(plan.stream().map(Planned::order).toList(), Runtime.getRuntime().maxMemory());
  }

  /**
   * {@inheritDoc}
   *
   * @throws SetupException before the first block, if the order cannot be filled
   */
  @Override
  public Findings read(Listener listener) throws IOException {
    if (findings == null) {
      findings = make(listener);
    }
    long total = sets.stream().mapToLong(set -> set.puzzles().size()).sum();
    long before = 0;
    for (int i = 0; i < sets.size(); i++) {
      List<GeneratedPuzzle> puzzles = sets.get(i).puzzles();
      int perBlock = Math.max(1, CELLS_PER_BLOCK / plan.get(i).order.size().cells());
      for (int start = 0; start < puzzles.size(); start += perBlock) {
        int end = Math.min(puzzles.size(), start + perBlock);
        listener.block(
            new PuzzleBlock(assessor, plan.get(i), puzzles.subList(start, end), before + start));
        listener.progress(searched + before + end, searched + total);
      }
      before += puzzles.size();
    }
    listener.endOf(
        new SourceFile(FILE, SourceFile.Status.READ, List.of(), 0, "", Map.of(), Map.of()));
    return findings;
  }

  @Override
  public void close() throws IOException {
    if (toExclude.isPresent()) {
      toExclude.get().close();
    }
  }

  /** Fills the orders in turn, so that a chapter never depends on a later one. */
  private Findings make(Listener listener) throws IOException {
    SetFindings found = new SetFindings(seed);
    if (toExclude.isPresent()) {
      CaseReader reader = new CaseReader(RuleChoices.of(assessor.options()));
      EarlierSets earlier =
          new EarlierSets(reader, puzzle -> byKind.values().forEach(kind -> kind.add(puzzle)));
      found.excludedBoards(earlier.read(toExclude.get()));
    }
    int[] excluded = plan.stream().mapToInt(each -> each.exclusions.keys().size()).toArray();
    int effort = assessor.options().integer(LightsOutEvaluator.EFFORT);
    long ordered = plan.stream().mapToLong(each -> each.order.count()).sum();
    Runnable onPuzzle = () -> listener.progress(++searched, 2 * ordered);
    for (int i = 0; i < plan.size(); i++) {
      Planned next = plan.get(i);
      Puzzle solved = next.order.solved();
      PuzzleSet set =
          next.chapter.naming(() -> PuzzleSet.fill(next.order, effort, next.exclusions, onPuzzle));
      sets.add(set);
      found.add(next.chapter, next.order, set, excluded[i]);
      if (i + 1 < plan.size()) {
        set.puzzles().forEach(puzzle -> next.exclusions.add(solved.withBoard(puzzle.board())));
      }
    }
    return found.build();
  }

  /**
   * Consecutive puzzles of one chapter.
   *
   * @param before how many puzzles of the whole set come before these
   */
  private record PuzzleBlock(
      Assessor assessor, Planned planned, List<GeneratedPuzzle> puzzles, long before)
      implements Block {

    @Override
    public void parse(Records out) {
      Layout layout = new Layout(assessor.declaration());
      @Nullable Object[] shared = sharedValues(layout);
      LocalDate firstDay = planned.order.firstDay();
      long place = before;
      for (GeneratedPuzzle puzzle : puzzles) {
        @Nullable Object[] values = shared.clone();
        values[layout.indexOf(PuzzleFields.BOARD)] = WrittenGrid.of(puzzle.board());
        values[layout.indexOf(PuzzleFields.PAR)] = puzzle.taps();
        String id =
            firstDay == null ? Long.toString(place + 1) : firstDay.plusDays(place).toString();
        Case subject = new Case(layout, new Origin(FILE, ++place), id, values, List.of());
        out.add(puzzle.answer() == null ? subject : subject.attach(puzzle.answer()));
      }
    }

    /**
     * Returns a case's values but for its board and par. A chapter's rules replace the job's
     * options.
     */
    private @Nullable Object[] sharedValues(Layout layout) {
      @Nullable Object[] values = new Object[assessor.declaration().fieldCount()];
      if (!planned.chapter.title().isEmpty()) {
        Rules rules = planned.order.rules();
        values[layout.indexOf(PuzzleFields.STATES)] = rules.states();
        values[layout.indexOf(PuzzleFields.NEIGHBOURS)] = rules.neighbours();
        values[layout.indexOf(PuzzleFields.WRAP)] = rules.wrap();
        values[layout.indexOf(PuzzleFields.TARGET)] =
            WrittenGrid.of(planned.order.solved().board());
        values[layout.indexOf(PuzzleFields.CHAPTER)] = planned.chapter.title();
      }
      return values;
    }

    @Override
    public long size() {
      return (long) puzzles.size() * planned.order.size().cells();
    }
  }
}
