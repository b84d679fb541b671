package dev.docket.lightsout.generator;

import static dev.docket.messages.Bundles.GENERATOR;

import dev.docket.core.SetupException;
import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.Difficulty;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.ClassicTaps;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.RulesProfile;
import dev.docket.lightsout.rules.Size;
import dev.docket.lightsout.rules.Symmetries;
import dev.docket.lightsout.search.ClassicSolver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Searches for classic puzzles of a size that is too large for a {@link ClassicCensus}. It makes a
 * board from the wanted number of taps and has the solver prove that fewer will not do. Where fewer
 * will, it climbs: it tries one more tap after another, and keeps those that raise the minimum.
 *
 * <p>Work is reckoned in steps, never in time, and only the length of a solution is looked at, so a
 * seed gives the same puzzles on every machine.
 */
final class ClassicSearch implements PuzzleSupply {
  /** A pool is given up when one puzzle has cost this part of the effort. */
  private static final int PARTS_OF_EFFORT = 100;

  private static final int FEWEST_TRIES = 16;

  /** A puzzle is readily found if it takes no more steps than this, and no more tries. */
  private static final long READY_STEPS = 20_000_000;

  private static final int READY_TRIES = 200;

  /** After this many taps that did not help, a climb steps down to leave its peak. */
  private static final int STALL = 40;

  /** Up to this nullity, a size is quickly solved. */
  private static final int CHEAP_NULLITY = 8;

  /** The search ends when this many boards have used up the whole effort and stayed unproven. */
  private static final int MOST_UNPROVEN = 3;

  /**
   * Proving a random board of nullity k takes some multiple of 2<sup>k/2</sup> steps. On sizes with
   * k from 39 to 47 it took 24 or more, so an effort below this multiple is not worth spending.
   */
  private static final int LEAST_STEPS_PER_CHOICE = 16;

  /** Up to this nullity a board is cheap to try, and may be proven without any effort. */
  private static final int ALWAYS_TRIED_NULLITY = 20;

  private final Puzzle dark;
  private final RulesProfile profile;
  private final Size size;
  private final int nullity;
  private final int effort;
  private final Symmetries symmetries;
  private final Exclusions excluded;
  private final Set<Long> seen = new HashSet<>();
  private final SeededRandom random;
  private final Runnable onPuzzle;
  private final List<GeneratedPuzzle> taken = new ArrayList<>();
  private final long stepsPerTry;
  private final long patience;
  private long wasted;
  private int unproven;
  private boolean exact = true;

  /**
   * Prepares a search.
   *
   * @param effort as the evaluator's option, in millions of steps
   */
  ClassicSearch(
      Order order, int effort, Exclusions excluded, SeededRandom random, Runnable onPuzzle) {
    this.size = order.size();
    this.dark = new Puzzle(order.rules(), order.rules().grid(cell -> 0), null);
    this.profile = order.profile();
    this.nullity = ClassicSolver.nullity(size);
    this.effort = effort;
    this.symmetries = new Symmetries(order.rules());
    this.excluded = excluded;
    this.random = random;
    this.onPuzzle = onPuzzle;
    long tryingAll = (long) size.rows() << Math.min(nullity, 40);
    long splitting = 400L << Math.min(nullity / 2, 30);
    stepsPerTry = 1000 + 8L * size.cells() + (nullity <= 16 ? tryingAll : 1_000_000 + splitting);
    patience = Math.max(FEWEST_TRIES, effort * 1_000_000L / PARTS_OF_EFFORT / stepsPerTry);
  }

  @Override
  public int reach(int limit) {
    int most = Math.min(limit, profile.mostTaps());
    int reached = nullity == 0 ? most : probe(most, patience, random);
    exact &= reached == most;
    return reached;
  }

  /** It does not use the order's seed, so that {@code hard} means the same whatever the seed. */
  @Override
  public int readyReach() {
    if (nullity == 0) {
      return size.cells();
    }
    exact = false;
    SeededRandom fixed = new SeededRandom(0);
    long tries = Math.max(1, Math.min(READY_TRIES, READY_STEPS / stepsPerTry));
    int reached = probe(profile.mostTaps(), tries, fixed);
    for (int again = 0; again < 2 && tries > 1; again++) {
      reached = Math.min(reached, probe(profile.mostTaps(), tries, fixed));
    }
    return Math.max(reached, Difficulty.HARD.leastTaps(profile));
  }

  @Override
  public Pool pool(int taps) {
    TapSets sets = new TapSets(size, taps, random);
    return Pool.oneByOne(() -> find(taps, sets));
  }

  @Override
  public List<GeneratedPuzzle> taken() {
    taken.sort(Comparator.comparingInt(GeneratedPuzzle::taps));
    return taken;
  }

  @Override
  public boolean isExact() {
    return exact;
  }

  /**
   * Returns the most taps that one climb reaches. It runs before any puzzle is made, so this is
   * where a size whose minima cannot be proven is refused.
   */
  private int probe(int taps, long tries, SeededRandom with) {
    if (taps >= size.cells() / 2 && randomBoardsAreBeyondProof()) {
      throw unprovable();
    }
    Grid start = new TapSets(size, Math.min(taps, size.cells() / 2), with).next();
    TapWalk climb = new TapWalk(boardOf(Objects.requireNonNull(start)), with);
    climb.towards(taps, tries);
    if (climb.highest == 0 && unproven > 0) {
      throw unprovable();
    }
    return climb.highest;
  }

  private boolean randomBoardsAreBeyondProof() {
    return nullity > ALWAYS_TRIED_NULLITY
        && effort * 1e6 < LEAST_STEPS_PER_CHOICE * StrictMath.pow(2, nullity / 2.0);
  }

  private SetupException unprovable() {
    return GENERATOR.refusal("unprovable", size.toString(), (long) effort, nearbySize().toString());
  }

  /** Takes one new puzzle that needs exactly this many taps, if it can. */
  private boolean find(int taps, TapSets sets) {
    int unprovenBefore = unproven;
    long tries = 0;
    while (tries < patience && unproven == unprovenBefore && !isSpent()) {
      Grid set = sets.next();
      if (set == null) {
        return false;
      }
      DigitGrid board = boardOf(set);
      long key = symmetries.key(dark.withBoard(board));
      if (seen.contains(key) || excluded.keys().contains(key)) {
        tries += sets.isFinite() ? 0 : 1;
      } else if (nullity == 0) {
        return keep(new GeneratedPuzzle(board, taps, null), key);
      } else {
        TapWalk climb = new TapWalk(board, random);
        climb.towards(taps, sets.isFinite() ? 1 : patience - tries);
        tries += climb.tries;
        GeneratedPuzzle top = climb.at;
        if (top.taps() == taps
            && keep(top, climb.tries == 1 ? key : symmetries.key(dark.withBoard(top.board())))) {
          return true;
        }
      }
    }
    wasted += tries * stepsPerTry;
    exact = false;
    return false;
  }

  private boolean isSpent() {
    return wasted > effort * 1_000_000L || unproven >= MOST_UNPROVEN;
  }

  private boolean keep(GeneratedPuzzle puzzle, long key) {
    if (!excluded.isNew(key, seen)) {
      return false;
    }
    onPuzzle.run();
    return taken.add(puzzle);
  }

  private DigitGrid boardOf(Grid taps) {
    return dark.rules().play(dark.board(), DigitGrid.of(taps));
  }

  /** Returns a size that is quickly solved, with both sides changed alike and by little. */
  private Size nearbySize() {
    for (int step = 1; ; step++) {
      for (int change : new int[] {-step, step}) {
        Size near = new Size(size.rows() + change, size.columns() + change);
        if (Math.min(near.rows(), near.columns()) >= 1
            && near.longestSide() <= Order.LONGEST_SIDE
            && ClassicSolver.nullity(near) <= CHEAP_NULLITY) {
          return near;
        }
      }
    }
  }

  /** A walk from board to board. One tap changes the minimum by exactly one, up or down. */
  private final class TapWalk {
    private final SeededRandom steps;
    private GeneratedPuzzle at;
    private int highest;
    private long tries;
    private boolean stopped;

    TapWalk(DigitGrid board, SeededRandom steps) {
      this.steps = steps;
      at = grade(board);
    }

    void towards(int taps, long mostTries) {
      int stalled = 0;
      while (at.taps() < taps && tries < mostTries && !stopped) {
        Position tap = new Position(steps.below(size.rows()) + 1, steps.below(size.columns()) + 1);
        GeneratedPuzzle next = grade(DigitGrid.of(ClassicTaps.apply(at.board().nonZero(), tap)));
        if (next.taps() > at.taps() || ++stalled == STALL) {
          at = next;
          stalled = 0;
        }
      }
    }

    /** A board whose minimum is not proven counts as one of no taps, and ends the climb. */
    private GeneratedPuzzle grade(DigitGrid board) {
      tries++;
      Answer.Solution answer = (Answer.Solution) ClassicSolver.solve(board.nonZero(), effort);
      if (!answer.proven()) {
        unproven++;
        stopped = true;
        return new GeneratedPuzzle(board, 0, null);
      }
      highest = Math.max(highest, answer.count());
      return GeneratedPuzzle.of(dark.withBoard(board), answer);
    }
  }
}
