package dev.docket.lightsout.generator;

import dev.docket.core.Messages;
import dev.docket.core.Suggestions;
import dev.docket.lightsout.Difficulty;
import dev.docket.lightsout.Size;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a puzzle maker asks for.
 *
 * @param firstDay the date of the first puzzle; null if the puzzles are numbered
 * @param difficulty null if the order names none
 * @param taps null if the order names none
 */
record Order(
    Size size,
    int count,
    @Nullable LocalDate firstDay,
    @Nullable Difficulty difficulty,
    @Nullable Range taps,
    long seed) {
  static final int LONGEST_SIDE = 128;

  private static final Pattern SIZE = Pattern.compile("(\\d{1,4}) ?[xX×] ?(\\d{1,4})");
  private static final Pattern COUNT = Pattern.compile("\\d{1,9}");
  private static final Pattern TAPS = Pattern.compile("(\\d{1,9})(?: ?- ?(\\d{1,9}))?");
  private static final Pattern DATES =
      Pattern.compile("(\\d{4}-\\d\\d-\\d\\d) ?\\.\\. ?(\\d{4}-\\d\\d-\\d\\d)");

  /**
   * Reads an order from the keys of a job's {@code generate}.
   *
   * @param drawSeed gives the seed of an order that has none
   * @throws SetupException if it makes no sense
   */
  static Order parse(Map<String, String> keys, LongSupplier drawSeed) {
    String size = keys.get("size");
    String count = keys.get("count");
    String dates = keys.get("dates");
    String difficulty = keys.get("difficulty");
    String taps = keys.get("taps");
    String seed = keys.get("seed");
    if (size == null) {
      throw GeneratorMessages.refusal("needs-size");
    } else if (count != null && dates != null) {
      throw GeneratorMessages.refusal("not-both", "count", "dates");
    } else if (difficulty != null && taps != null) {
      throw GeneratorMessages.refusal("not-both", "difficulty", "taps");
    }
    Days days = dates == null ? null : days(dates);
    return new Order(
        size(size),
        days == null ? count(count) : days.count(),
        days == null ? null : days.first(),
        difficulty == null ? null : difficulty(difficulty),
        taps == null ? null : taps(taps),
        seed == null ? drawSeed.getAsLong() : seed(seed));
  }

  /** Returns the id of the puzzle at this place in the set, counted from 0. */
  String id(int index) {
    return firstDay == null ? Integer.toString(index + 1) : firstDay.plusDays(index).toString();
  }

  private static Size size(String text) {
    Matcher sides = SIZE.matcher(text.strip());
    if (sides.matches()) {
      int rows = Integer.parseInt(sides.group(1));
      int columns = Integer.parseInt(sides.group(2));
      if (Math.min(rows, columns) >= 1 && Math.max(rows, columns) <= LONGEST_SIDE) {
        return new Size(rows, columns);
      }
    }
    throw GeneratorMessages.refusal("bad-size", Messages.excerpt(text), LONGEST_SIDE);
  }

  private static int count(@Nullable String text) {
    if (text == null) {
      throw GeneratorMessages.refusal("needs-count");
    }
    int count = COUNT.matcher(text.strip()).matches() ? Integer.parseInt(text.strip()) : 0;
    if (count == 0) {
      throw GeneratorMessages.refusal("bad-count", Messages.excerpt(text));
    }
    return count;
  }

  private record Days(LocalDate first, int count) {}

  private static Days days(String text) {
    Matcher ends = DATES.matcher(text.strip());
    if (!ends.matches()) {
      throw GeneratorMessages.refusal("bad-dates", Messages.excerpt(text));
    }
    LocalDate first = date(ends.group(1));
    LocalDate last = date(ends.group(2));
    if (last.isBefore(first)) {
      throw GeneratorMessages.refusal("backwards", "dates", text, last + ".." + first);
    }
    return new Days(first, (int) ChronoUnit.DAYS.between(first, last) + 1);
  }

  private static LocalDate date(String text) {
    try {
      return LocalDate.parse(text);
    } catch (DateTimeParseException e) {
      throw GeneratorMessages.refusal("no-such-day", text);
    }
  }

  private static Difficulty difficulty(String text) {
    for (Difficulty difficulty : Difficulty.values()) {
      if (difficulty.word().equals(text.strip())) {
        return difficulty;
      }
    }
    throw GeneratorMessages.refusal(
        "bad-difficulty", Messages.excerpt(text), Suggestions.hint(text, Difficulty.WORDS));
  }

  private static Range taps(String text) {
    Matcher ends = TAPS.matcher(text.strip());
    int least = ends.matches() ? Integer.parseInt(ends.group(1)) : 0;
    if (least == 0) {
      throw GeneratorMessages.refusal("bad-taps", Messages.excerpt(text));
    }
    int most = ends.group(2) == null ? least : Integer.parseInt(ends.group(2));
    if (most < least) {
      throw GeneratorMessages.refusal("backwards", "taps", text, most + "-" + least);
    }
    return new Range(least, most);
  }

  private static long seed(String text) {
    try {
      return Long.parseLong(text.strip());
    } catch (NumberFormatException e) {
      throw GeneratorMessages.refusal("bad-seed", Messages.excerpt(text));
    }
  }
}
