package dev.docket.lightsout.generator;

import static dev.docket.messages.Bundles.GENERATOR;
import static java.util.Objects.requireNonNull;

import dev.docket.core.SetupException;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Fills a calendar one day after another, each from its weekday's range of taps. Nothing looks
 * ahead, so a later last day changes no earlier puzzle.
 */
final class DailyPuzzles {
  private DailyPuzzles() {}

  /**
   * Returns the puzzles in the order of their days.
   *
   * @throws SetupException if there is none for some day
   */
  static List<GeneratedPuzzle> take(Order order, PuzzleSupply supply, SeededRandom random) {
    int reach = supply.reach(order.week().stream().mapToInt(TapRange::most).max().orElseThrow());
    // Weekdays whose ranges overlap share these pools. One that runs dry is removed.
    Map<Integer, Pool> open = new HashMap<>();
    for (TapRange range : order.week()) {
      IntStream.rangeClosed(range.least(), range.upTo(reach).most())
          .forEach(taps -> open.computeIfAbsent(taps, supply::pool));
    }
    List<Integer> tapsByDay = new ArrayList<>();
    while (tapsByDay.size() < order.count()) {
      LocalDate day = requireNonNull(order.firstDay()).plusDays(tapsByDay.size());
      TapRange range = order.week().get(day.getDayOfWeek().getValue() - 1);
      int[] choices =
          IntStream.rangeClosed(range.least(), range.upTo(reach).most())
              .filter(open::containsKey)
              .toArray();
      if (choices.length == 0) {
        String code = supply.isExact() ? "week-runs-out" : "week-not-found";
        throw GENERATOR.refusal(code, order.kind(), range.words(), day.toString());
      }
      int taps = choices[random.below(choices.length)];
      if (requireNonNull(open.get(taps)).take(1) == 1) {
        tapsByDay.add(taps);
      } else {
        open.remove(taps);
      }
    }
    Map<Integer, Deque<GeneratedPuzzle>> taken = new HashMap<>();
    for (GeneratedPuzzle puzzle : supply.taken()) {
      taken.computeIfAbsent(puzzle.taps(), taps -> new ArrayDeque<>()).add(puzzle);
    }
    return tapsByDay.stream().map(taps -> requireNonNull(taken.get(taps)).remove()).toList();
  }
}
