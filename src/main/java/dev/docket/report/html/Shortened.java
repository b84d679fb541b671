package dev.docket.report.html;

import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import dev.docket.report.Cells;
import java.util.ArrayList;
import java.util.List;

/** Cuts values down to what the page shows, so that remembering a case takes little memory. */
public final class Shortened {
  /** How many characters of a name or a cell are shown. */
  public static final int TEXT = 120;

  /** How many characters of a sentence are shown. */
  public static final int SENTENCE = 600;

  private static final int ITEMS = 12;
  private static final int GRID_CELLS = 64;

  private Shortened() {}

  /** Returns a user's text, short and printable. */
  public static String text(String text) {
    return Cells.printable(Messages.excerpt(text, TEXT));
  }

  /** Keeps the end of a long path, which is what tells files apart. */
  public static String path(String path) {
    if (path.length() <= TEXT) {
      return Cells.printable(path);
    }
    int from = path.length() - TEXT;
    return "…"
        + Cells.printable(
            path.substring(Character.isLowSurrogate(path.charAt(from)) ? from + 1 : from));
  }

  static Message message(Message message) {
    List<Object> arguments = new ArrayList<>(message.arguments().size());
    for (Object argument : message.arguments()) {
      arguments.add(argument instanceof String s ? Messages.excerpt(s, SENTENCE) : value(argument));
    }
    return new Message(message.bundle(), message.code(), arguments);
  }

  /** Returns a value that prints like the given one, or like its beginning. */
  static Object value(Object value) {
    if (value instanceof String text) {
      return Messages.excerpt(text, TEXT);
    } else if (value instanceof Message message) {
      return message(message);
    } else if (value instanceof Grid grid) {
      return grid(grid.rows(), grid.columns(), grid);
    } else if (value instanceof MarkedGrid grid) {
      return grid(grid.ones().rows(), grid.ones().columns(), grid);
    } else if (value instanceof DigitGrid grid) {
      return grid(grid.rows(), grid.columns(), grid);
    } else if (value instanceof List<?> items) {
      List<Object> first = new ArrayList<>();
      for (int i = 0; i < Math.min(items.size(), ITEMS); i++) {
        first.add(value(items.get(i)));
      }
      if (items.size() > ITEMS) {
        first.add("… +" + (items.size() - ITEMS));
      }
      return first;
    }
    return value;
  }

  private static Object grid(int rows, int columns, Object grid) {
    return rows * columns <= GRID_CELLS ? grid : rows + " × " + columns;
  }
}
