package dev.docket.report;

import dev.docket.core.Column;
import dev.docket.core.Decimal;
import dev.docket.core.Move;
import dev.docket.grid.Position;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.lang3.StringUtils;

/**
 * Writes the cells of docket's CSV files. Numbers and fixed words go straight out; only text that
 * needs quoting goes through Commons CSV, which would otherwise cost as much as all other work.
 */
final class CsvCells {
  /**
   * The places where a spreadsheet may see a formula start. One that splits lines at semicolons or
   * tabs, as Brazil's do, ignores the quotes around a cell, so a formula can also start inside it.
   * A number or a lone dash between two semicolons is harmless.
   */
  private static final Pattern FORMULA_START =
      Pattern.compile(
          "^(?=[\\t\\r])|(?:^|(?<=[;\\t\\r\\n])(?![-+][0-9.,]{0,40}+;))(?=[ \"]*+[-=+@＝＋－＠])");

  private CsvCells() {}

  static void header(ByteRows out, List<Column> columns) {
    for (int i = 0; i < columns.size(); i++) {
      text(out, columns.get(i).name());
      out.write(i + 1 < columns.size() ? ',' : '\n');
    }
  }

  static void cell(ByteRows out, Column.Type type, Object value) {
    switch (type) {
      case DECIMAL -> out.decimal((Decimal) value);
      case INTEGER -> out.integer(((Number) value).longValue());
      case WORD -> out.ascii((String) value);
      case INTEGERS -> integers(out, (List<?>) value);
      case MOVES -> moves(out, (List<?>) value);
      case MESSAGES -> sentences(out, (List<?>) value);
      case TEXT, MESSAGE -> text(out, value.toString());
      default -> out.text(Cells.text(type, value));
    }
  }

  /** Writes text so that a spreadsheet shows it and never runs it as a formula. */
  static void text(ByteRows out, String text) {
    if (isPlain(text)) {
      out.ascii(text);
      return;
    }
    StringBuilder quoted = new StringBuilder();
    try {
      CSVFormat.DEFAULT.print(guarded(text), quoted, true);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.text(quoted.toString());
  }

  /** An apostrophe makes a spreadsheet take what follows as text. */
  private static String guarded(String text) {
    return StringUtils.containsAny(text, "=+-@\t\r＝＋－＠")
        ? FORMULA_START.matcher(text).replaceAll("'")
        : text;
  }

  /** Writes sentences one by one, as a long plan would not fit in memory twice. */
  private static void sentences(ByteRows out, List<?> sentences) {
    for (int i = 0; i < sentences.size(); i++) {
      out.ascii(i == 0 ? "\"" : "; ");
      out.text(guarded(sentences.get(i).toString()).replace("\"", "\"\""));
    }
    out.ascii(sentences.isEmpty() ? "" : "\"");
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < '-' || c > 'z' || c == ';' || (i == 0 && (c == '=' || c == '-' || c == '@'))) {
        return false;
      }
    }
    return true;
  }

  private static void integers(ByteRows out, List<?> numbers) {
    for (int i = 0; i < numbers.size(); i++) {
      if (i > 0) {
        out.write(' ');
      }
      out.integer((Integer) numbers.get(i));
    }
  }

  /** Writes a plan move by move, as a large one would not fit in memory twice. */
  private static void moves(ByteRows out, List<?> moves) {
    for (int i = 0; i < moves.size(); i++) {
      Move move = (Move) moves.get(i);
      out.ascii(i == 0 ? "\"" : "; ");
      position(out, move.from());
      out.ascii("->");
      position(out, move.to());
    }
    out.ascii(moves.isEmpty() ? "" : "\"");
  }

  private static void position(ByteRows out, Position cell) {
    out.write('(');
    out.integer(cell.row());
    out.write(',');
    out.integer(cell.column());
    out.write(')');
  }
}
