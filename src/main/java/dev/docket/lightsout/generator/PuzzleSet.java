package dev.docket.lightsout.generator;

import dev.docket.core.Message;
import dev.docket.core.SetupException;
import dev.docket.lightsout.Difficulty;
import dev.docket.lightsout.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * An order, filled as far as it could be.
 *
 * @param puzzles easiest first, or shuffled if they are dated
 * @param grades what it holds of each difficulty, easiest first
 * @param remarks how it differs from what the order might lead one to expect
 */
record PuzzleSet(List<GeneratedPuzzle> puzzles, List<Grade> grades, List<Message> remarks) {
  /** Rises whenever the same order and seed would give another set. */
  static final int GENERATOR_VERSION = 1;

  /** The puzzles of one difficulty. */
  record Grade(Difficulty difficulty, long count, Range taps) {}

  /**
   * Fills an order. The set is short only if the search ran out of effort.
   *
   * @param onPuzzle told of each puzzle that had to be searched for
   * @throws SetupException if it is known that the order cannot be filled
   */
  static PuzzleSet fill(Order order, int effort, Set<Long> excluded, Runnable onPuzzle) {
    SeededRandom random = new SeededRandom(order.seed());
    PuzzleSupply supply = supply(order, effort, excluded, random, onPuzzle);
    List<Range> bands = bands(order, supply);
    List<Pool> parts = new ArrayList<>();
    for (Range band : bands) {
      List<Pool> pools = new ArrayList<>();
      for (int taps = band.least(); taps <= band.most(); taps++) {
        pools.add(supply.pool(taps));
      }
      parts.add(new EvenSpread(pools));
    }
    int found = new EvenSpread(parts).take(order.count());
    Range whole = new Range(bands.get(0).least(), bands.get(bands.size() - 1).most());
    if (found < order.count() && supply.isExact()) {
      throw tooFew(order, whole, found, !excluded.isEmpty());
    }
    List<GeneratedPuzzle> puzzles = supply.taken();
    List<Grade> grades = grades(puzzles, order.size().rank());
    if (order.firstDay() != null) {
      puzzles = new ArrayList<>(puzzles);
      random.shuffle(puzzles);
    }
    return new PuzzleSet(puzzles, grades, remarks(order, whole, grades, supply.isExact()));
  }

  private static PuzzleSupply supply(
      Order order, int effort, Set<Long> excluded, SeededRandom random, Runnable onPuzzle) {
    Size size = order.size();
    if (size.rank() <= ClassicCensus.MOST_RANK) {
      return new ClassicCensus(size, order.count(), excluded, random);
    } else if (order.taps() != null && order.taps().least() > size.rank()) {
      throw GeneratorMessages.refusal("none-so-hard", size.toString(), size.rank());
    } else if (order.count() > ClassicSearch.mostPuzzles(size)) {
      throw GeneratorMessages.refusal("too-many", size.toString(), ClassicSearch.mostPuzzles(size));
    }
    return new ClassicSearch(size, effort, excluded, random, onPuzzle);
  }

  /** Returns the ranges that get equal parts of the set, easiest first. */
  private static List<Range> bands(Order order, PuzzleSupply supply) {
    if (order.taps() != null) {
      return List.of(order.taps().upTo(supply.reach(order.taps().most())));
    }
    int rank = order.size().rank();
    Difficulty wanted = order.difficulty();
    int top =
        wanted == null || wanted == Difficulty.HARD
            ? supply.readyReach()
            : supply.reach(wanted.mostTaps(rank));
    List<Range> bands = new ArrayList<>();
    for (Difficulty difficulty : Difficulty.values()) {
      if (wanted == null || wanted == difficulty) {
        bands.add(Range.of(difficulty, rank).upTo(top));
      }
    }
    return bands;
  }

  private static SetupException tooFew(Order order, Range band, long pool, boolean excluding) {
    String size = order.size().toString();
    if (band.isEmpty()) {
      return order.difficulty() == null
          ? GeneratorMessages.refusal("none-so-hard", size, band.most())
          : GeneratorMessages.refusal("none-so-graded", size, order.difficulty().label());
    }
    String code = excluding ? "pool-left" : "pool";
    return GeneratorMessages.refusal(code, size, pool, band.words(), (long) order.count());
  }

  private static List<Grade> grades(List<GeneratedPuzzle> easiestFirst, int rank) {
    List<Grade> grades = new ArrayList<>();
    int start = 0;
    for (Difficulty difficulty : Difficulty.values()) {
      int end = countUpTo(easiestFirst, difficulty.mostTaps(rank));
      if (end > start) {
        Range taps = new Range(easiestFirst.get(start).taps(), easiestFirst.get(end - 1).taps());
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
      Order order, Range whole, List<Grade> grades, boolean exact) {
    String size = order.size().toString();
    if (order.taps() != null && whole.most() < order.taps().most()) {
      String bySearch = whole.isEmpty() ? "range-not-reached" : "range-cut-by-search";
      return List.of(GeneratorMessages.get(exact ? "range-cut" : bySearch, size, whole.most()));
    }
    long fewest = grades.size() < Difficulty.values().length ? 0 : order.count();
    for (Grade grade : grades) {
      fewest = Math.min(fewest, grade.count());
    }
    boolean inThirds = order.taps() == null && order.difficulty() == null;
    return inThirds && fewest < order.count() / 3
        ? List.of(GeneratorMessages.get("uneven-thirds"))
        : List.of();
  }
}
