package dev.docket.lightsout.modular;

import dev.docket.grid.DigitGrid;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.RulesProfile;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Solves the boards of one set of rules. It may be called from many threads. */
public final class ModularSolver {
  /** The elimination takes time in the cube of the cells, so boards stop at 32×32. */
  public static final int MOST_CELLS = 1024;

  /** With no more quiet patterns than this, the minimum is proven whatever the effort. */
  public static final int ALWAYS_PROVEN = 1 << 20;

  /** A hundredth of the classic search's rate, so that the default effort is under a second. */
  public static final long STEPS_PER_EFFORT = 10_000;

  /** Where every solution can be tried, a quick proof first gets this fraction of that cost. */
  private static final double QUICK_PROOF_SHARE = 1.0 / 8;

  /** A small cache. Rules that share a slot replace each other. */
  private static final AtomicReferenceArray<@Nullable SoftReference<ModularSolver>> KEPT =
      new AtomicReferenceArray<>(61);

  private final Rules rules;
  private final int cells;

  /** Each row is what some taps add to the cells, followed by those taps. */
  private final Echelon effects;

  private final List<Region> regions;
  private final RulesProfile profile;
  private int widestReach = 1;

  // Made on first use. Threads that race make equal values.
  private volatile @Nullable List<Echelon.Row> invariants;

  /** Returns the solver for rules of at most {@link #MOST_CELLS} cells. */
  public static ModularSolver of(Rules rules) {
    int slot = Math.floorMod(rules.hashCode(), KEPT.length());
    SoftReference<ModularSolver> kept = KEPT.get(slot);
    ModularSolver solver = kept == null ? null : kept.get();
    if (solver == null || !solver.rules.equals(rules)) {
      solver = new ModularSolver(rules);
      KEPT.set(slot, new SoftReference<>(solver));
    }
    return solver;
  }

  private ModularSolver(Rules rules) {
    this.rules = rules;
    this.cells = rules.size().cells();
    this.effects = eliminate(false);
    List<Echelon.Row> quiet = effects.reducedRows(cells);
    this.regions = Region.divide(quiet, cells, rules.states());
    int states = rules.states();
    int open = cells - (rules.holes() == null ? 0 : rules.holes().count());
    double rank = open;
    double quietPatterns = 1;
    int mostTaps = open * (states - 1);
    for (Echelon.Row row : quiet) {
      rank -= row.order == states ? 1 : StrictMath.log(row.order) / StrictMath.log(states);
      quietPatterns *= row.order;
      mostTaps -= states - states / row.order;
    }
    this.profile = new RulesProfile(states, rank, quietPatterns, mostTaps);
  }

  /**
   * Eliminates the matrix that has a row for each tap and a column for each cell, or its transpose,
   * beside an identity matrix that records how each row was made.
   */
  private Echelon eliminate(boolean transposed) {
    char[][] matrix = new char[cells][2 * cells];
    for (int tap = 0; tap < cells; tap++) {
      if (!rules.isHole(tap)) {
        matrix[tap][cells + tap] = 1;
        int[] reach = rules.reach(tap);
        widestReach = Math.max(widestReach, reach.length);
        for (int cell : reach) {
          matrix[transposed ? cell : tap][transposed ? tap : cell] = 1;
        }
      }
    }
    Echelon echelon = new Echelon(rules.states(), 2 * cells);
    for (char[] row : matrix) {
      echelon.add(row);
    }
    return echelon;
  }

  public RulesProfile profile() {
    return profile;
  }

  /**
   * Finds the fewest taps that add {@code shortfall} to the cells.
   *
   * @param counting whether to count the shortest solutions even where that takes longer
   */
  public Answer solve(DigitGrid shortfall, int effort, boolean counting) {
    char[] vector = new char[2 * cells];
    for (int cell = 0; cell < cells; cell++) {
      vector[cell] = (char) Math.max(0, shortfall.get(cell));
    }
    if (effects.reduce(vector, cells) < cells) {
      return new Answer.Unsolvable(proof(shortfall));
    }
    // The rows were subtracted, so their taps stand in the second half with the sign reversed.
    int[] taps = new int[cells];
    for (int cell = 0; cell < cells; cell++) {
      taps[cell] = vector[cells + cell] == 0 ? 0 : rules.states() - vector[cells + cell];
    }
    long steps = effort * STEPS_PER_EFFORT;
    int gap = 0;
    long shortest = 1;
    for (int i = 0; i < regions.size(); i++) {
      RegionSearch search = search(regions.get(i), taps, steps / (regions.size() - i), counting);
      steps -= search.spent();
      gap += search.gap();
      boolean fits = search.shortest() <= Long.MAX_VALUE / Math.max(1, shortest);
      shortest = fits ? shortest * search.shortest() : Answer.Solution.NOT_COUNTED;
    }
    DigitGrid solution = rules.grid(cell -> taps[cell]);
    int needed = (shortfall.sum() + widestReach - 1) / widestReach;
    return new Answer.Solution(solution, Math.max(needed, solution.sum() - gap), shortest);
  }

  /** Improves {@code taps} on one region. */
  private static RegionSearch search(Region region, int[] taps, long steps, boolean counting) {
    RegionSearch search = new RegionSearch(region, region.gather(taps));
    double all = search.costOfTryingAll();
    if (region.solutions() > ALWAYS_PROVEN && all > steps) {
      search.tryFewTaps(steps);
    } else if (counting || region.solutions() <= Region.ALWAYS_COUNTED) {
      search.tryAll();
    } else {
      search.tryFewTaps((long) (all * QUICK_PROOF_SHARE));
      if (search.gap() > 0) {
        search.tryAll();
      }
    }
    region.scatter(search.best(), taps);
    return search;
  }

  /** Returns weights whose sum no tap changes, but which adding {@code shortfall} would. */
  private DigitGrid proof(DigitGrid shortfall) {
    List<Echelon.Row> known = invariants;
    if (known == null) {
      known = eliminate(true).rows(cells, 2 * cells);
      invariants = known;
    }
    for (Echelon.Row weights : known) {
      int sum = 0;
      for (int cell = 0; cell < cells; cell++) {
        sum += weights.digits[cells + cell] * shortfall.get(cell);
      }
      if (sum % rules.states() != 0) {
        return rules.grid(cell -> weights.digits[cells + cell]);
      }
    }
    throw new IllegalArgumentException("the board can be solved");
  }

  /**
   * Returns what some taps add to each cell, before remainders are taken. Each number below {@link
   * RulesProfile#solvableBoards} gives a different effect.
   */
  public int[] effect(long number) {
    int[] added = new int[cells];
    long rest = number;
    for (Echelon.Row row : effects.rows(0, cells)) {
      int times = (int) (rest % row.order);
      rest /= row.order;
      for (int cell = row.pivot; times > 0 && cell < cells; cell++) {
        added[cell] += times * row.digits[cell];
      }
    }
    return added;
  }
}
