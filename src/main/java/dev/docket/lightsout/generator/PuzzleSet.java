package dev.docket.lightsout.generator;

import static dev.docket.messages.Bundles.GENERATOR;

import dev.docket.core.Message;
import dev.docket.core.SetupException;
import dev.docket.lightsout.Difficulty;
import dev.docket.lightsout.rules.RulesProfile;
import java.util.ArrayList;
import java.util.List;

/**
 * An order, filled as far as it could be.
 *
 * @param puzzles easiest first, or in the order of their days
 * @param grades what it holds of each difficulty, easiest first
 * @param remarks how it differs from what the order might lead one to expect
 */
record PuzzleSet(List<GeneratedPuzzle> puzzles, List<Grade> grades, List<Message> remarks) {
  /** Rises whenever the same order and seed would give another set. */
  static final int GENERATOR_VERSION = 1;

  /** A census that takes no more steps than this is made even for a small order. */
  private static final double QUICK_CENSUS = 1e9;

  /** The puzzles of one difficulty. */
  record Grade(Difficulty difficulty, long count, TapRange taps) {}

  /**
   * Fills an order. The set is short only if the search ran out of effort.
   *
   * @param onPuzzle told of each puzzle that had to be searched for
   * @throws SetupException if it is known that the order cannot be filled
   */
  static PuzzleSet fill(Order order, int effort, Exclusions excluded, Runnable onPuzzle) {
    SeededRandom random = new SeededRandom(order.seed());
    if (ClassicCensus.suits(order)) {
      return draw(order, new ClassicCensus(order, excluded, random), excluded, random);
    } else if (order.solved().isClassic() && order.conditions().areNone()) {
      checkSearchable(order);
      return draw(
          order, new ClassicSearch(order, effort, excluded, random, onPuzzle), excluded, random);
    }
    GeneralCensus census = new GeneralCensus(order);
    if (!census.fitsIn(QUICK_CENSUS)) {
      checkSearchable(order);
      GeneralSearch search = new GeneralSearch(order, effort, excluded, random, onPuzzle);
      PuzzleSet found = draw(order, search, excluded, random);
      // A slow census is worth making only to find what the search missed.
      if (found.puzzles.size() == order.count() || !census.fitsIn(effort * 1e6)) {
        return found;
      }
    }
    return draw(order, census.count(excluded, random), excluded, random);
  }

  private static void checkSearchable(Order order) {
    int mostTaps = order.profile().mostTaps();
    if (order.taps() != null && order.taps().least() > mostTaps) {
      throw GENERATOR.refusal("none-so-hard", order.kind(), mostTaps);
    }
  }

  /** Takes the puzzles, spread evenly over the difficulties and the numbers of taps. */
  private static PuzzleSet draw(
      Order order, PuzzleSupply supply, Exclusions excluded, SeededRandom random) {
    if (!order.week().isEmpty()) {
      List<GeneratedPuzzle> days = DailyPuzzles.take(order, supply, random);
      return new PuzzleSet(days, grades(supply.taken(), order.profile()), List.of());
    }
    List<TapRange> bands = bands(order, supply);
    List<Pool> parts = new ArrayList<>();
    for (TapRange band : bands) {
      List<Pool> pools = new ArrayList<>();
      for (int taps = band.least(); taps <= band.most(); taps++) {
        pools.add(supply.pool(taps));
      }
      parts.add(new EvenSpread(pools));
    }
    int found = new EvenSpread(parts).take(order.count());
    TapRange whole = new TapRange(bands.get(0).least(), bands.get(bands.size() - 1).most());
    if (found < order.count() && supply.isExact()) {
      throw tooFew(order, whole, found, !excluded.keys().isEmpty());
    }
    List<GeneratedPuzzle> puzzles = supply.taken();
    List<Grade> grades = grades(puzzles, order.profile());
    if (order.firstDay() != null) {
      puzzles = new ArrayList<>(puzzles);
      random.shuffle(puzzles);
    }
    return new PuzzleSet(puzzles, grades, remarks(order, whole, grades, supply.isExact()));
  }

  /** Returns the ranges that get equal parts of the set, easiest first. */
  private static List<TapRange> bands(Order order, PuzzleSupply supply) {
    if (order.taps() != null) {
      return List.of(order.taps().upTo(supply.reach(order.taps().most())));
    }
    RulesProfile profile = order.profile();
    Difficulty wanted = order.difficulty();
    int top =
        wanted == null || wanted == Difficulty.HARD
            ? supply.readyReach()
            : supply.reach(wanted.mostTaps(profile));
    List<TapRange> bands = new ArrayList<>();
    for (Difficulty difficulty : Difficulty.values()) {
      if (wanted == null || wanted == difficulty) {
        bands.add(TapRange.of(difficulty, profile).upTo(top));
      }
    }
    return bands;
  }

  private static SetupException tooFew(Order order, TapRange band, long pool, boolean excluding) {
    Object kind = order.kind();
    if (band.most() == 0 && order.difficulty() == null) {
      return GENERATOR.refusal("none-at-all", kind);
    } else if (band.isEmpty()) {
      return order.difficulty() == null
          ? GENERATOR.refusal("none-so-hard", kind, band.most())
          : GENERATOR.refusal("none-so-graded", kind, order.difficulty().label());
    }
    String code = excluding ? "pool-left" : "pool";
    return GENERATOR.refusal(
        code,
        kind,
        pool,
        band.words(),
        (long) order.count(),
        GENERATOR.get(order.rules().wrap() ? "repeats-wrapped" : "repeats"));
  }

  private static List<Grade> grades(List<GeneratedPuzzle> easiestFirst, RulesProfile profile) {
    List<Grade> grades = new ArrayList<>();
    int start = 0;
    for (Difficulty difficulty : Difficulty.values()) {
      int end = countUpTo(easiestFirst, difficulty.mostTaps(profile));
      if (end > start) {
        TapRange taps =
            new TapRange(easiestFirst.get(start).taps(), easiestFirst.get(end - 1).taps());
        grades.add(new Grade(difficulty, end - start, taps));
      }
      start = end;
    }
    return grades;
  }

  private static int countUpTo(List<GeneratedPuzzle> easiestFirst, int taps) {
    int low = 0;
    int high = easiestFirst.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (easiestFirst.get(middle).taps() <= taps) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static List<Message> remarks(
      Order order, TapRange whole, List<Grade> grades, boolean exact) {
    Object kind = order.kind();
    if (order.taps() != null && whole.most() < order.taps().most()) {
      String bySearch = whole.isEmpty() ? "range-not-reached" : "range-cut-by-search";
      return List.of(GENERATOR.get(exact ? "range-cut" : bySearch, kind, whole.most()));
    }
    long fewest = grades.size() < Difficulty.values().length ? 0 : order.count();
    for (Grade grade : grades) {
      fewest = Math.min(fewest, grade.count());
    }
    boolean inThirds = order.taps() == null && order.difficulty() == null;
    return inThirds && fewest < order.count() / 3
        ? List.of(GENERATOR.get("uneven-thirds"))
        : List.of();
  }
}
