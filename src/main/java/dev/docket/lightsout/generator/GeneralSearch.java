package dev.docket.lightsout.generator;

import static dev.docket.messages.Bundles.GENERATOR;

import dev.docket.lightsout.Difficulty;
import dev.docket.lightsout.Solver;
import dev.docket.lightsout.modular.ModularSolver;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.RulesProfile;
import dev.docket.lightsout.rules.Symmetries;
import dev.docket.lightsout.rules.Symmetries.Turn;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Searches for puzzles under any rules and conditions, where there are too many boards for a
 * census. A pool that has few sets of taps is gone through whole. For any other, it starts a {@link
 * Climb} from one random board after another.
 *
 * <p>Work is counted in steps, never in time, so a seed gives the same puzzles on every machine.
 */
final class GeneralSearch implements PuzzleSupply {
  /** A pool is given up when one puzzle has cost this share of the effort. */
  private static final double PATIENCE = 1.0 / 25;

  /** An order for a certain look has many empty pools, so each gets less. */
  private static final double PATIENCE_FOR_A_LOOK = 1.0 / 200;

  /** Once this many pools were given up, the others get only a brief look. */
  private static final int MOST_PATIENT_FAILURES = 20;

  /** A pool is gone through whole if that costs no more than this share of the effort. */
  private static final double LISTING_SHARE = 1.0 / 12;

  private static final int FEWEST_TRIES = 16;
  private static final int BRIEF_LOOK_DIVISOR = 50;

  /** A puzzle is readily found if it takes no more tries than this, and no more steps. */
  private static final int READY_TRIES = 200;

  private static final double READY_STEPS = 2e7;

  private static final int TRIES_PER_CELL_IN_A_CLIMB = 20;

  /** The search ends when this many boards have used up the whole effort and stayed unproven. */
  private static final int MOST_UNPROVEN = 3;

  private final Order order;
  private final RulesProfile profile;
  private final int effort;
  private final Symmetries symmetries;
  private final Exclusions excluded;
  private final Set<Long> seen = new HashSet<>();
  private final SeededRandom random;
  private final Runnable onPuzzle;
  private final List<GeneratedPuzzle> taken = new ArrayList<>();
  private final long patience;
  private final double mostListed;

  /** The symmetry that a set of taps must have for its board to have the ordered one. */
  private final Turn tapSymmetry;

  /** The boards that look as ordered; null if the order does not say how they look. */
  private final @Nullable Fillings looks;

  /** Under the classic rules, it says how many taps a board can need. */
  private final @Nullable ClassicSearch classic;

  /** The fewest taps, even and odd, for which a search found no puzzle at all. */
  private final int[] fewestFruitless = {Integer.MAX_VALUE, Integer.MAX_VALUE};

  /** The numbers of taps that a sample of random boards with the ordered look needed. */
  private final BitSet usualTaps = new BitSet();

  private int failures;
  private int unproven;
  private boolean exact = true;

  GeneralSearch(
      Order order, int effort, Exclusions excluded, SeededRandom random, Runnable onPuzzle) {
    this.order = order;
    this.profile = order.profile();
    this.effort = effort;
    this.symmetries = new Symmetries(order.rules());
    this.excluded = excluded;
    this.random = random;
    this.onPuzzle = onPuzzle;
    Conditions conditions = order.conditions();
    // Where a board has too many solutions to try, a proof still costs at most the solver's effort.
    double steps =
        Math.min(stepsToSolve(order), effort * (double) ModularSolver.STEPS_PER_EFFORT + 1);
    double affordableTries = effort * 1e6 / steps;
    double share = conditions.concernTheBoard() ? PATIENCE_FOR_A_LOOK : PATIENCE;
    this.patience = (long) Math.max(FEWEST_TRIES, share * affordableTries);
    this.mostListed = Math.max(order.size().cells(), LISTING_SHARE * affordableTries);
    Conditions symmetryAlone = new Conditions(false, conditions.symmetry(), null);
    boolean carriesOver =
        symmetries.keepsTheTap(conditions.symmetry())
            && symmetryAlone.boardError(order.solved().board()) == 0;
    this.tapSymmetry = carriesOver ? conditions.symmetry() : Turn.NONE;
    this.looks = conditions.concernTheBoard() ? Fillings.boards(order) : null;
    this.classic =
        order.rules().isClassic()
            ? new ClassicSearch(order, effort, excluded, random, onPuzzle)
            : null;
    if (looks != null && profile.quietPatterns() <= ModularSolver.ALWAYS_PROVEN) {
      for (int i = 0; i < Math.min(patience, READY_TRIES); i++) {
        if (Solver.solve(drawn(looks), effort, false) instanceof Answer.Solution found) {
          usualTaps.set(found.count());
        }
      }
    }
  }

  /** Returns about how many steps it takes to make one board and try all its solutions. */
  static double stepsToSolve(Order order) {
    int cells = order.size().cells();
    double words = cells / (order.rules().states() == 2 ? 64.0 : 4.0);
    return 1000 + 80.0 * cells + order.profile().quietPatterns() * (6 + words);
  }

  @Override
  public int reach(int limit) {
    if (classic != null) {
      return classic.reach(limit);
    }
    int most = Math.min(limit, profile.mostTaps());
    int reached = profile.quietPatterns() == 1 || most == 0 ? most : probe(most, patience, random);
    exact &= reached == most;
    return reached;
  }

  /** It does not use the order's seed, so that {@code hard} means the same whatever the seed. */
  @Override
  public int readyReach() {
    if (classic != null) {
      return classic.readyReach();
    } else if (profile.quietPatterns() == 1 || profile.mostTaps() == 0) {
      return profile.mostTaps();
    }
    exact = false;
    long tries = (long) Math.max(1, Math.min(READY_TRIES, READY_STEPS / stepsToSolve(order)));
    int reached = probe(profile.mostTaps(), tries, new SeededRandom(0));
    return Math.max(reached, Difficulty.HARD.leastTaps(profile));
  }

  /** Returns the most taps that one climb reaches, whatever the order's conditions. */
  private int probe(int taps, long tries, SeededRandom with) {
    Fillings sets = tapSets(Math.min(taps, profile.mostTaps() / 2), Turn.NONE);
    Conditions none = new Conditions(false, Turn.NONE, null);
    Climb climb = new Climb(order, none, effort, taps, solvedBy(sets.drawn(with)), with);
    climb.run(sets, null, tries);
    if (climb.highest() == 0 && climb.metUnproven()) {
      throw GENERATOR.refusal("unprovable-rules", order.kind(), (long) effort);
    }
    return Math.min(taps, climb.highest());
  }

  @Override
  public Pool pool(int taps) {
    return Pool.oneByOne(new SearchedPool(taps)::takeOne);
  }

  /** The puzzles of one number of taps. A set may open thousands, and use only a few. */
  private final class SearchedPool {
    private final int taps;
    private @Nullable Fillings sets;

    /** The numbers of the sets that are still to be tried; null if there are too many to list. */
    private @Nullable ShuffledNumbers listed;

    /** Whether every puzzle of the pool comes from one of the listed sets. */
    private boolean listIsComplete;

    private boolean fruitful;

    SearchedPool(int taps) {
      this.taps = taps;
    }

    boolean takeOne() {
      if (sets == null && isHopeless()) {
        exact = false;
        return false;
      } else if (sets == null) {
        sets = open();
      }
      boolean found = nextListed(sets) || (!listIsComplete && climb(sets));
      fruitful |= found;
      return found;
    }

    /**
     * Between the few taps that light few cells and the many that a random board needs, a large
     * size has a long run of pools in which nothing can be found. Odd and even numbers are judged
     * apart, as symmetric boards may have only one of the two.
     */
    private boolean isHopeless() {
      return failures >= MOST_PATIENT_FAILURES
          && order.conditions().lit() != null
          && taps > fewestFruitless[taps % 2]
          && !usualTaps.get(taps);
    }

    private Fillings open() {
      Fillings all = tapSets(taps, Turn.NONE);
      Fillings chosen =
          all.count() <= mostListed || tapSymmetry == Turn.NONE ? all : tapSets(taps, tapSymmetry);
      if (chosen.count() <= mostListed) {
        listed = new ShuffledNumbers((long) chosen.count(), random);
        // A symmetric board that has several solutions may have no symmetric shortest one.
        listIsComplete = all.count() <= mostListed || profile.quietPatterns() == 1;
      }
      return chosen;
    }

    private boolean nextListed(Fillings from) {
      while (listed != null && unproven < MOST_UNPROVEN) {
        long number = listed.next();
        if (number == ShuffledNumbers.END) {
          return false;
        }
        Puzzle puzzle = solvedBy(from.numbered(number));
        if (order.conditions().boardError(puzzle.board()) == 0
            && keep(new Climb(order, order.conditions(), effort, taps, puzzle, random))) {
          return true;
        }
      }
      return false;
    }

    private boolean climb(Fillings from) {
      boolean patient = fruitful || usualTaps.get(taps) || failures < MOST_PATIENT_FAILURES;
      long left = patient ? patience : Math.max(FEWEST_TRIES, patience / BRIEF_LOOK_DIVISOR);
      long perClimb = (long) TRIES_PER_CELL_IN_A_CLIMB * order.size().cells();
      // Climbs start in turn from a set of taps and from a look, the more promising first.
      for (int round = usualTaps.get(taps) ? 1 : 0; left > 0 && unproven < MOST_UNPROVEN; round++) {
        Puzzle start =
            looks != null && round % 2 == 1 ? drawn(looks) : solvedBy(from.drawn(random));
        Climb climb = new Climb(order, order.conditions(), effort, taps, start, random);
        climb.run(from, looks, Math.min(left, perClimb));
        if (keep(climb)) {
          return true;
        }
        left = climb.metUnproven() ? 0 : left - climb.tries();
      }
      if (!fruitful) {
        fewestFruitless[taps % 2] = Math.min(fewestFruitless[taps % 2], taps);
      }
      failures++;
      exact = false;
      return false;
    }
  }

  /** Takes the puzzle at which a climb ended, if it is one that was wanted and is new. */
  private boolean keep(Climb climb) {
    if (climb.metUnproven()) {
      unproven++;
      exact = false;
    }
    if (!climb.hasArrived() || !excluded.isNew(symmetries.key(climb.puzzle()), seen)) {
      return false;
    }
    onPuzzle.run();
    return taken.add(GeneratedPuzzle.of(climb.puzzle(), climb.answer()));
  }

  private Fillings tapSets(int taps, Turn symmetry) {
    return new Fillings(order.rules(), symmetry, Fillings.Total.DIGITS, taps, taps);
  }

  private Puzzle drawn(Fillings boards) {
    int[] lights = boards.drawn(random);
    return order.solved().withBoard(order.rules().grid(cell -> lights[cell]));
  }

  private Puzzle solvedBy(int[] taps) {
    Rules rules = order.rules();
    return order
        .solved()
        .withBoard(rules.play(order.solved().board(), rules.grid(cell -> -taps[cell])));
  }

  @Override
  public List<GeneratedPuzzle> taken() {
    taken.sort(Comparator.comparingInt(GeneratedPuzzle::taps));
    return taken;
  }

  @Override
  public boolean isExact() {
    return exact && (classic == null || classic.isExact());
  }
}
