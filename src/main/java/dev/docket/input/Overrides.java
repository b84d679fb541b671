package dev.docket.input;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.SetupException;
import dev.docket.core.Suggestions;
import dev.docket.grid.Grid;
import dev.docket.input.csv.CsvReader;
import dev.docket.input.value.DateOrder;
import dev.docket.input.value.GridSize;
import java.nio.charset.Charset;
import java.nio.charset.IllegalCharsetNameException;
import java.nio.charset.UnsupportedCharsetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a job says in place of detection. Whatever it leaves to detection is null. */
record Overrides(
    @Nullable Format format,
    @Nullable Charset encoding,
    @Nullable Character separator,
    @Nullable Integer headerLine,
    @Nullable String sheet,
    @Nullable DateOrder dateOrder,
    @Nullable Character decimalMark,
    @Nullable GridSize gridSize) {

  /** The job's keys. */
  private static final List<String> KEYS =
      List.of(
          "inputFormat",
          "encoding",
          "separator",
          "headerLine",
          "sheet",
          "dateOrder",
          "decimalMark",
          "gridSize");

  /** The kinds of text file. */
  enum Format {
    CSV,
    JSON,
    JSONL,
    GRIDS
  }

  /**
   * Reads a job's keys.
   *
   * @throws SetupException if a key or a value is wrong
   */
  static Overrides of(Map<String, String> job) {
    for (String key : job.keySet()) {
      if (!KEYS.contains(key)) {
        throw new SetupException(INPUT.get("override-unknown", key, Suggestions.hint(key, KEYS)));
      }
    }
    return new Overrides(
        choice("inputFormat", job, Format.values()),
        encoding(job.get("encoding")),
        separator(job.get("separator")),
        headerLine(job.get("headerLine")),
        job.get("sheet"),
        choice("dateOrder", job, DateOrder.values()),
        decimalMark(job.get("decimalMark")),
        gridSize(job.get("gridSize")));
  }

  private static <E extends Enum<E>> @Nullable E choice(
      String key, Map<String, String> job, E[] choices) {
    String typed = job.get(key);
    if (typed == null) {
      return null;
    }
    List<String> words = new ArrayList<>();
    for (E choice : choices) {
      if (choice.name().equalsIgnoreCase(typed)) {
        return choice;
      }
      words.add(choice.name().toLowerCase(Locale.ROOT));
    }
    throw wrong(key, typed, Suggestions.hint(typed, words));
  }

  private static @Nullable Charset encoding(@Nullable String typed) {
    try {
      return typed == null
          ? null
          : Charset.forName(typed.equalsIgnoreCase("latin-1") ? "latin1" : typed);
    } catch (IllegalCharsetNameException | UnsupportedCharsetException e) {
      throw wrong("encoding", String.valueOf(typed), INPUT.get("want-encoding"));
    }
  }

  private static @Nullable Character separator(@Nullable String typed) {
    if (typed == null) {
      return null;
    } else if (typed.equalsIgnoreCase("tab") || typed.equals("\\t")) {
      return '\t';
    } else if (typed.length() != 1 || !CsvReader.canSeparate(typed.charAt(0))) {
      throw wrong("separator", typed, INPUT.get("want-separator"));
    }
    return typed.charAt(0);
  }

  private static @Nullable Integer headerLine(@Nullable String typed) {
    if (typed != null && !typed.matches("[1-9]\\d{0,8}")) {
      throw wrong("headerLine", typed, INPUT.get("want-line"));
    }
    return typed == null ? null : Integer.valueOf(typed);
  }

  private static @Nullable Character decimalMark(@Nullable String typed) {
    if (typed != null && !typed.equals(",") && !typed.equals(".")) {
      throw wrong("decimalMark", typed, INPUT.get("want-mark"));
    }
    return typed == null ? null : typed.charAt(0);
  }

  private static @Nullable GridSize gridSize(@Nullable String typed) {
    if (typed == null) {
      return null;
    }
    Matcher sides = Pattern.compile("([1-9]\\d{0,3}) ?[xX×] ?([1-9]\\d{0,3})").matcher(typed);
    if (sides.matches()) {
      int rows = Integer.parseInt(sides.group(1));
      int columns = Integer.parseInt(sides.group(2));
      if (Math.max(rows, columns) <= Grid.MAX_SIDE) {
        return new GridSize(rows, columns);
      }
    }
    throw wrong("gridSize", typed, INPUT.get("want-size", (long) Grid.MAX_SIDE));
  }

  private static SetupException wrong(String key, String typed, Message wanted) {
    return new SetupException(INPUT.get("override-wrong", key, Messages.excerpt(typed), wanted));
  }
}
