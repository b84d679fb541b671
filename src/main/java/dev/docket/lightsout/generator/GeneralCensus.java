package dev.docket.lightsout.generator;

import dev.docket.lightsout.Solver;
import dev.docket.lightsout.modular.ModularSolver;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Symmetries;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Solves every board that could fill an order, under any rules, so that each pool is known exactly.
 * It goes through whichever are fewer: the solvable boards, or those that look as the order asks.
 * They come in random order, so the first few of each pool are a fair sample.
 */
final class GeneralCensus implements PuzzleSupply {
  /** Beyond this many boards, even their keys might not fit in memory. */
  private static final int MOST_BOARDS = 1 << 23;

  private final Order order;
  private final Fillings looks;
  private final boolean bySolvable;
  private final double boards;
  private final SortedMap<Integer, List<GeneratedPuzzle>> byTaps = new TreeMap<>();
  private final List<GeneratedPuzzle> taken = new ArrayList<>();

  /** Prepares a census, which is cheap. {@link #count} does the work. */
  GeneralCensus(Order order) {
    this.order = order;
    this.looks = Fillings.boards(order);
    double solvable = order.profile().solvableBoards();
    this.bySolvable = solvable <= looks.count();
    this.boards = Math.min(solvable, looks.count());
  }

  /** Tells whether the census would take no more than this many steps. */
  boolean fitsIn(double steps) {
    return boards <= MOST_BOARDS
        && order.profile().quietPatterns() <= ModularSolver.ALWAYS_PROVEN
        && boards * GeneralSearch.stepsToSolve(order) <= steps;
  }

  /** Goes through the boards, and keeps as many from each pool as the whole order needs. */
  GeneralCensus count(Exclusions excluded, SeededRandom random) {
    Set<Long> seen = new HashSet<>();
    Symmetries symmetries = new Symmetries(order.rules());
    ShuffledNumbers numbers = new ShuffledNumbers((long) boards, random);
    for (long number = numbers.next(); number != ShuffledNumbers.END; number = numbers.next()) {
      Puzzle puzzle = numbered(number);
      if (order.conditions().boardError(puzzle.board()) == 0
          && Solver.solve(puzzle, 0, true) instanceof Answer.Solution answer
          && order.conditions().accept(answer)) {
        List<GeneratedPuzzle> pool = byTaps.computeIfAbsent(answer.count(), t -> new ArrayList<>());
        if (pool.size() < order.sampleSize() && excluded.isNew(symmetries.key(puzzle), seen)) {
          pool.add(GeneratedPuzzle.of(puzzle, answer));
        }
      }
    }
    return this;
  }

  private Puzzle numbered(long number) {
    if (bySolvable) {
      return order.lacking(ModularSolver.of(order.rules()).effect(number));
    }
    int[] digits = looks.numbered(number);
    return order.solved().withBoard(order.rules().grid(cell -> digits[cell]));
  }

  @Override
  public int readyReach() {
    return byTaps.isEmpty() ? 0 : byTaps.lastKey();
  }

  @Override
  public Pool pool(int taps) {
    Deque<GeneratedPuzzle> left = new ArrayDeque<>(byTaps.getOrDefault(taps, List.of()));
    return Pool.oneByOne(() -> !left.isEmpty() && taken.add(left.remove()));
  }

  @Override
  public List<GeneratedPuzzle> taken() {
    taken.sort(Comparator.comparingInt(GeneratedPuzzle::taps));
    return taken;
  }

  @Override
  public boolean isExact() {
    return true;
  }
}
