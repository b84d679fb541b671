package dev.docket.lightsout.generator;

import static dev.docket.messages.Bundles.GENERATOR;

import dev.docket.core.Messages;
import dev.docket.core.Range;
import dev.docket.core.Suggestions;
import dev.docket.lightsout.Difficulty;
import dev.docket.lightsout.RuleChoices;
import dev.docket.lightsout.Solver;
import dev.docket.lightsout.modular.ModularSolver;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.Size;
import dev.docket.lightsout.rules.Symmetries.Turn;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads an {@link Order} from the keys of a job's {@code generate}, or of one of its chapters. */
final class OrderReader {
  private static final Pattern SIZE = Pattern.compile("(\\d{1,4}) ?[xX×] ?(\\d{1,4})");
  private static final Pattern COUNT = Pattern.compile("\\d{1,9}");
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?: ?- ?(\\d{1,9}))?");
  private static final Pattern DATES =
      Pattern.compile("(\\d{4}-\\d\\d-\\d\\d) ?\\.\\. ?(\\d{4}-\\d\\d-\\d\\d)");

  private OrderReader() {}

  /**
   * Reads an order.
   *
   * @throws SetupException if it makes no sense
   */
  static Order read(Map<String, String> keys, RuleChoices rules, long seed) {
    String size = keys.get("size");
    String count = keys.get("count");
    String dates = keys.get("dates");
    String difficulty = keys.get("difficulty");
    String taps = keys.get("taps");
    String week = keys.get("week");
    if (size == null) {
      throw GENERATOR.refusal("needs-size");
    } else if (count != null && dates != null) {
      throw GENERATOR.refusal("not-both", "count", "dates");
    } else if (difficulty != null && taps != null) {
      throw GENERATOR.refusal("not-both", "difficulty", "taps");
    } else if (week != null && (difficulty != null || taps != null)) {
      throw GENERATOR.refusal("not-both", "week", taps == null ? "difficulty" : "taps");
    }
    Days days = dates == null ? null : days(dates);
    Puzzle solved = rules.solvedPuzzle(size(size));
    return new Order(
        solved,
        days == null ? count(count) : days.count(),
        days == null ? null : days.first(),
        difficulty == null ? null : difficulty(difficulty),
        taps == null ? null : taps(taps),
        week == null ? List.of() : week(week, days),
        conditions(keys, solved.rules()),
        seed);
  }

  private static TapRange taps(String text) {
    Range range = range("taps", text);
    return new TapRange(range.least(), range.most());
  }

  private static List<TapRange> week(String text, @Nullable Days days) {
    List<String> ranges = List.of(text.split(",", -1));
    if (days == null || days.count() > Order.LONGEST_CALENDAR) {
      throw GENERATOR.refusal("week-dates", (long) Order.LONGEST_CALENDAR);
    } else if (ranges.size() != DayOfWeek.values().length) {
      throw GENERATOR.refusal("bad-week", Messages.excerpt(text));
    }
    return ranges.stream().map(OrderReader::taps).toList();
  }

  private static Conditions conditions(Map<String, String> keys, Rules rules) {
    boolean unique = Boolean.parseBoolean(keys.get("unique"));
    if (unique && Solver.profile(rules).quietPatterns() > ModularSolver.ALWAYS_PROVEN) {
      throw GENERATOR.refusal(
          "cannot-count", rules.size().toString(), (long) ModularSolver.ALWAYS_PROVEN);
    }
    String symmetry = keys.get("symmetry");
    Turn turn = symmetry == null ? Turn.NONE : symmetry(symmetry);
    for (int cell = 0; cell < rules.size().cells(); cell++) {
      if (rules.isHole(cell) != rules.isHole(turn.move(rules.size(), cell))) {
        throw GENERATOR.refusal("lopsided-holes", String.valueOf(symmetry));
      }
    }
    String lit = keys.get("lit");
    Range lights = lit == null ? null : range("lit", lit);
    if (lights != null && lights.least() > rules.size().cells()) {
      throw GENERATOR.refusal("too-many-lit", rules.size().toString(), lights.least());
    }
    return new Conditions(unique, turn, lights);
  }

  private static Turn symmetry(String text) {
    return switch (text.strip()) {
      case Conditions.MIRROR -> Turn.LEFT_TO_RIGHT;
      case Conditions.ROTATE -> Turn.HALF_TURN;
      default ->
          throw GENERATOR.refusal(
              "bad-symmetry",
              Messages.excerpt(text),
              Suggestions.hint(text, List.of(Conditions.MIRROR, Conditions.ROTATE)));
    };
  }

  private static Size size(String text) {
    Matcher sides = SIZE.matcher(text.strip());
    if (sides.matches()) {
      int rows = Integer.parseInt(sides.group(1));
      int columns = Integer.parseInt(sides.group(2));
      if (Math.min(rows, columns) >= 1 && Math.max(rows, columns) <= Order.LONGEST_SIDE) {
        return new Size(rows, columns);
      }
    }
    throw GENERATOR.refusal("bad-size", Messages.excerpt(text), Order.LONGEST_SIDE);
  }

  private static int count(@Nullable String text) {
    if (text == null) {
      throw GENERATOR.refusal("needs-count");
    }
    int count = COUNT.matcher(text.strip()).matches() ? Integer.parseInt(text.strip()) : 0;
    if (count == 0) {
      throw GENERATOR.refusal("bad-count", Messages.excerpt(text));
    }
    return count;
  }

  private record Days(LocalDate first, int count) {}

  private static Days days(String text) {
    Matcher ends = DATES.matcher(text.strip());
    if (!ends.matches()) {
      throw GENERATOR.refusal("bad-dates", Messages.excerpt(text));
    }
    LocalDate first = date(ends.group(1));
    LocalDate last = date(ends.group(2));
    if (last.isBefore(first)) {
      throw GENERATOR.refusal("backwards", "dates", text, last + ".." + first);
    }
    return new Days(first, (int) ChronoUnit.DAYS.between(first, last) + 1);
  }

  private static LocalDate date(String text) {
    try {
      return LocalDate.parse(text);
    } catch (DateTimeParseException e) {
      throw GENERATOR.refusal("no-such-day", text);
    }
  }

  private static Difficulty difficulty(String text) {
    for (Difficulty difficulty : Difficulty.values()) {
      if (difficulty.word().equals(text.strip())) {
        return difficulty;
      }
    }
    throw GENERATOR.refusal(
        "bad-difficulty", Messages.excerpt(text), Suggestions.hint(text, Difficulty.WORDS));
  }

  private static Range range(String key, String text) {
    Matcher ends = RANGE.matcher(text.strip());
    int least = ends.matches() ? Integer.parseInt(ends.group(1)) : -1;
    if (least < (key.equals("taps") ? 1 : 0)) {
      throw GENERATOR.refusal("bad-" + key, Messages.excerpt(text));
    }
    int most = ends.group(2) == null ? least : Integer.parseInt(ends.group(2));
    if (most < least) {
      throw GENERATOR.refusal("backwards", key, text, most + "-" + least);
    }
    return new Range(least, most);
  }

  static long seed(String text) {
    try {
      return Long.parseLong(text.strip());
    } catch (NumberFormatException e) {
      throw GENERATOR.refusal("bad-seed", Messages.excerpt(text));
    }
  }
}
