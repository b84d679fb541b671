package dev.docket.lightsout.generator;

import static dev.docket.messages.Bundles.GENERATOR;

import dev.docket.core.Message;
import dev.docket.core.Range;
import dev.docket.lightsout.Difficulty;
import dev.docket.lightsout.RuleWords;
import dev.docket.lightsout.Solver;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.RulesProfile;
import dev.docket.lightsout.rules.Size;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a puzzle maker asks for: a whole set, or one chapter of a campaign.
 *
 * @param solved the puzzles' rules and target, with the board that they all end as
 * @param firstDay the date of the first puzzle; null if the puzzles are numbered
 * @param difficulty null if the order names none
 * @param taps null if the order names none
 * @param week the taps of each day from Monday; empty unless the order is for a calendar
 */
record Order(
    Puzzle solved,
    int count,
    @Nullable LocalDate firstDay,
    @Nullable Difficulty difficulty,
    @Nullable TapRange taps,
    List<TapRange> week,
    Conditions conditions,
    long seed) {
  static final int LONGEST_SIDE = 128;

  /** The most days of a calendar: a hundred years. */
  static final int LONGEST_CALENDAR = 36_525;

  /**
   * Returns how many puzzles a census keeps of each pool. A calendar's must not depend on its
   * length.
   */
  int sampleSize() {
    return week.isEmpty() ? count : LONGEST_CALENDAR;
  }

  Rules rules() {
    return solved.rules();
  }

  Size size() {
    return rules().size();
  }

  RulesProfile profile() {
    return Solver.profile(rules());
  }

  /** Returns the puzzle whose cells lack these amounts. */
  Puzzle lacking(int[] shortfall) {
    return solved.withBoard(rules().grid(cell -> solved.board().get(cell) - shortfall[cell]));
  }

  /** Names the kind of puzzle: the size, with any special rules and conditions. */
  Object kind() {
    List<Message> more = new ArrayList<>(RuleWords.differences(solved));
    more.addAll(conditions.words());
    return more.isEmpty() ? size().toString() : GENERATOR.get("kind", size().toString(), more);
  }

  /** Returns the order as {@code summary.json} records it. */
  Map<String, Object> facts() {
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("size", size().toString());
    facts.put("count", count);
    if (firstDay != null) {
      facts.put("dates", firstDay + ".." + firstDay.plusDays(count - 1L));
    }
    if (difficulty != null) {
      facts.put("difficulty", difficulty.word());
    }
    if (taps != null) {
      facts.put("taps", taps.toString());
    }
    if (!week.isEmpty()) {
      facts.put("week", String.join(",", week.stream().map(TapRange::toString).toList()));
    }
    if (conditions.unique()) {
      facts.put("unique", true);
    }
    if (conditions.isSymmetric()) {
      facts.put("symmetry", conditions.symmetryWord());
    }
    Range lit = conditions.lit();
    if (lit != null) {
      facts.put("lit", lit.least() + "-" + lit.most());
    }
    if (!solved.isClassic()) {
      facts.put("states", rules().states());
      facts.put("neighbours", rules().neighbours().name());
      facts.put("wrap", rules().wrap());
      facts.put("target", solved.board().toString());
    }
    return facts;
  }
}
