package dev.docket.report;

import dev.docket.core.Column;
import dev.docket.core.Decimal;
import dev.docket.core.Move;
import dev.docket.grid.Position;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/**
 * Writes the cells of docket's CSV files. Numbers and fixed words go straight out; only text that
 * needs quoting goes through Commons CSV, which would otherwise cost as much as all other work.
 */
final class CsvCells {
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
    boolean formula = "=+-@\t\r".indexOf(text.charAt(0)) >= 0;
    StringBuilder quoted = new StringBuilder();
    try {
      CSVFormat.DEFAULT.print(formula ? "'" + text : text, quoted, true);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.text(quoted.toString());
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < '-' || c > 'z' || (i == 0 && (c == '=' || c == '-' || c == '@'))) {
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
