package dev.docket.report.html;

import dev.docket.core.Column;
import dev.docket.core.Messages;
import dev.docket.report.Words;

/**
 * A column of a table in the page.
 *
 * @param style the class that aligns, wraps and sorts its cells
 */
public record TableColumn(String heading, String style) {
  private static final int LONGEST_ON_ONE_LINE = 48;

  static TableColumn of(Column column, Words words) {
    return of(words.heading("column", column.name()), column.type());
  }

  static TableColumn of(String heading, Column.Type type) {
    String style =
        switch (type) {
          case INTEGER, DECIMAL -> "num";
          case DATE -> "date";
          case GRID, MOVES, INTEGERS -> "code";
          case MESSAGE, CODES, MESSAGES -> "prose";
          case TEXT, WORD, BOOLEAN -> "";
        };
    return new TableColumn(Shortened.text(heading), style);
  }

  /** Returns the class of a cell that holds this text. Only a long one wraps. */
  public String styleOf(String text) {
    if (text.length() > LONGEST_ON_ONE_LINE) {
      return (style + " long").strip();
    }
    return text.isEmpty() ? "" : style;
  }

  /** Writes a value that {@link Shortened} has cut down. */
  static String text(Column column, Object shortened, Words words) {
    boolean plain = column.type() != Column.Type.WORD && shortened instanceof String;
    return Messages.excerpt(
        plain || shortened.equals("") ? words.of(shortened) : words.cell(column, shortened),
        Shortened.SENTENCE);
  }
}
