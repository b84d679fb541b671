package dev.docket.input.value;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.grid.Grid;
import dev.docket.grid.GridFormatException;
import dev.docket.grid.MarkedGrid;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads grids. Each method returns the grid, of the field's type, or a {@link ValueFault}. */
public final class Grids {
  private static final String ANSWER_GAP = " ".repeat(5);

  private static final String IN_ROWS = "0123456789xX#.T/, \t\r\n";

  /** The end of a cell such as 1.0, which is how an array of floating-point numbers holds 1. */
  private static final Pattern ZERO_FRACTION = Pattern.compile("(?<=\\d)\\.0++(?=\\s*+[,\\]])");

  private Grids() {}

  /** Tells whether a field holds a grid. */
  public static boolean isGrid(Field<?> field) {
    return field.type() == Field.Type.GRID || field.type() == Field.Type.MARKED_GRID;
  }

  /**
   * Reads rows between slashes or on lines, or a JSON array of texts or of arrays. A field that has
   * its own reader may also be a flat array, which reaches the reader with its commas.
   */
  public static Object read(String text, Field<?> field) {
    Field.Reader<?> own = field.reader().orElse(null);
    CharSequence rows = text;
    if (text.startsWith("[")) {
      String array = ZERO_FRACTION.matcher(text).replaceAll("");
      rows = own == null ? fromArray(array) : fromAnyArray(array);
    } else if (own != null && text.indexOf('\n') > 0) {
      rows = text.lines().map(Grids::withoutAnswer).collect(Collectors.joining("\n"));
    }
    if (rows == null) {
      return bad(INPUT.get("grid-array"));
    }
    try {
      if (own != null) {
        return ValueReader.readOwn(rows.toString(), own);
      }
      return field.type() == Field.Type.GRID ? Grid.parse(rows) : MarkedGrid.parse(rows);
    } catch (GridFormatException e) {
      // A spreadsheet takes 11/10 for a day, and saves it as a date cell or as 11/out.
      if (text.matches(
          "\\d{4}-\\d\\d-\\d\\d|\\d\\d?[/-][a-wA-W][a-zA-Z]{2}|\\d\\d/\\d\\d/20\\d\\d")) {
        return bad(INPUT.get("grid-date"));
      }
      return switch (e.fault()) {
        case EMPTY -> bad(INPUT.get("grid-empty"));
        case BAD_CELL ->
            e.found() == '/'
                ? emptyRow(e.row())
                : bad(INPUT.get("grid-cell", e.row(), Character.toString(e.found())));
        case RAGGED -> bad(INPUT.get("grid-ragged", e.row(), e.found(), e.expected()));
        case SPACED_ROWS -> bad(INPUT.get("grid-spaced-rows"));
        case TOO_LARGE -> tooLarge(e.found());
      };
    }
  }

  /**
   * Reads rows that a spreadsheet may have taken for numbers, turning 0011 into 11.
   *
   * @param size the size to pad them to; if null, only a square grid is known to be whole
   */
  public static Object readNumberRows(List<String> rows, Field<?> field, @Nullable GridSize size) {
    int width = size == null ? rows.size() : size.columns();
    if (size != null && rows.size() != size.rows()) {
      return bad(INPUT.get("grid-other-size", size.toString()));
    }
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < rows.size(); i++) {
      String row = rows.get(i).replace(" ", "");
      if (row.isEmpty()) {
        return emptyRow(i + 1);
      } else if (size == null && row.length() != width) {
        return new ValueFault("grid-size-needed");
      } else if (size != null && row.length() > width) {
        return bad(INPUT.get("grid-other-size", size.toString()));
      }
      text.append("0".repeat(width - row.length())).append(row).append('\n');
    }
    return read(text.toString(), field);
  }

  /** Tells whether a text is a run of digits that may be one row, or a small square. */
  public static boolean mayBeSquare(String text) {
    return List.of(9, 16, 25).contains(text.length()) && StringUtils.isNumeric(text);
  }

  /** Cuts a run of digits into rows. Any other text is returned as it is. */
  public static String cut(String text, GridSize size) {
    boolean fits = text.length() == size.rows() * size.columns() && StringUtils.isNumeric(text);
    return fits ? String.join("/", text.split("(?<=\\G.{" + size.columns() + "})")) : text;
  }

  /** Tells whether a text is written as a grid is: as an array, or in several rows. */
  public static boolean hasRows(String text) {
    boolean severalRows = text.indexOf('/') > 0 || text.indexOf('\n') > 0;
    // A level's name, such as "World 1/2", is no grid.
    return text.startsWith("[") || (severalRows && StringUtils.containsOnly(text, IN_ROWS));
  }

  /**
   * Returns a line of one of docket's own drawings without the answer that stands five spaces to
   * the right of the board. Any other line is returned as it is.
   */
  public static String withoutAnswer(String line) {
    String both = line.strip();
    int width = (both.length() - ANSWER_GAP.length()) / 2;
    if (width < 1 || !both.startsWith(ANSWER_GAP, width) || both.length() % 2 == 0) {
      return line;
    }
    for (int i = 0; i < width; i++) {
      boolean between = i % 2 == 1;
      if ((both.charAt(i) == ' ') != between
          || (both.charAt(both.length() - width + i) == ' ') != between) {
        return line;
      }
    }
    // Two lone digits are more likely a widely spaced row.
    return width == 1 && both.matches("[01x] +[01x]") ? line : both.substring(0, width);
  }

  public static ValueFault unsizedRun() {
    return new ValueFault("grid-run");
  }

  public static ValueFault tooLarge(int side) {
    return new ValueFault("grid-too-large", (long) side, (long) Grid.MAX_SIDE);
  }

  /** Says that a cell of a grid that is spread over columns is not one character. */
  public static ValueFault badCell(int row, String cell) {
    return bad(INPUT.get("grid-cell", row, Messages.excerpt(cell)));
  }

  private static ValueFault emptyRow(int row) {
    return bad(INPUT.get("grid-empty-row", row));
  }

  private static ValueFault bad(Message detail) {
    return new ValueFault("bad-grid", detail);
  }

  /** Also takes a flat array, booleans for 1 and 0, and null for a hole. */
  private static @Nullable CharSequence fromAnyArray(String json) {
    String plain =
        StringUtils.replaceEach(
            json.toLowerCase(Locale.ROOT),
            new String[] {"true", "false", "null"},
            new String[] {"1", "0", "x"});
    String inside = plain.substring(1, Math.max(1, plain.length() - 1));
    if (!plain.endsWith("]") || StringUtils.containsAny(inside, "[]\"/")) {
      return fromArray(plain);
    }
    for (String cell : inside.split(",", -1)) {
      if (cell.strip().length() != 1) {
        return inside.isBlank() ? "" : null;
      }
    }
    return StringUtils.deleteWhitespace(inside);
  }

  /** Returns the rows between slashes; null unless each element is a text or an array of cells. */
  private static @Nullable CharSequence fromArray(String json) {
    StringBuilder rows = new StringBuilder();
    int depth = 0;
    int inCell = 0;
    boolean quoted = false;
    for (int i = 0; i < json.length(); i++) {
      char c = json.charAt(i);
      if (CellText.isBlank(c)) {
        continue;
      }
      if (c == '"') {
        quoted = !quoted;
      } else if (!quoted && (c == '[' || c == ']')) {
        depth += c == '[' ? 1 : -1;
        if (depth > 2 || (depth == 0 && i + 1 < json.length())) {
          return null;
        }
      } else if (!quoted && c == ',') {
        if (inCell == 0) {
          return null;
        }
        inCell = 0;
        rows.append(depth == 1 ? "/" : "");
      } else if ((depth == 1 && !quoted) || (++inCell > 1 && depth == 2)) {
        return null;
      } else {
        rows.append(c);
      }
    }
    return depth == 0 && !quoted && (inCell > 0 || rows.isEmpty()) ? rows : null;
  }
}
