package dev.docket.pens;

import dev.docket.core.Message;
import dev.docket.core.Move;
import dev.docket.grid.Position;
import java.util.List;

/**
 * What a keeper calls the rows, columns and pens of a reserve. A line with no name goes by its
 * number. Where the columns are named A, B, C and the rows have no names, a pen is called as a
 * spreadsheet calls its cells: C3.
 */
public final class LineNames {
  static final LineNames NONE = new LineNames(List.of(), List.of());

  private static final int LETTERS = 26;

  private final List<String> rows;
  private final List<String> columns;
  private final boolean lettered;

  /** Takes a name for each row and for each column. Either list may be empty. */
  LineNames(List<String> rows, List<String> columns) {
    this.rows = rows;
    this.columns = columns;
    boolean alphabet = rows.isEmpty() && !columns.isEmpty();
    for (int i = 0; alphabet && i < Math.min(columns.size(), LETTERS); i++) {
      alphabet = columns.get(i).equals(Character.toString('A' + i));
    }
    this.lettered = alphabet;
  }

  public boolean isEmpty() {
    return rows.isEmpty() && columns.isEmpty();
  }

  /** Tells whether the rows, or the columns, have names. */
  public boolean names(Axis axis) {
    return !along(axis).isEmpty();
  }

  /** Returns the name of a line, else its number. The index counts from 0. */
  public String line(Axis axis, int index) {
    return isNamed(axis, index) ? along(axis).get(index) : Integer.toString(index + 1);
  }

  /** Returns "row 2, column 3", "Bob, Wed" or "C2". */
  Object pen(Position pen) {
    return lettered
        ? line(Axis.COLUMN, pen.column() - 1) + pen.row()
        : PenMessages.get("pen", part(Axis.ROW, pen.row()), part(Axis.COLUMN, pen.column()));
  }

  /** Returns a pen as briefly as it can be told: "(2,3)" if the lines have no names. */
  Object briefPen(Position pen) {
    return isEmpty() ? pen : pen(pen);
  }

  /**
   * Says a move: "Jack: from row 2, column 3 to row 4, column 2", or "Bob, Wed → Di, Tue".
   *
   * @param animal its name; empty if it has none
   */
  Message move(String animal, Move move) {
    Message way;
    if (lettered) {
      way = PenMessages.get("way-lettered", NONE.move("", move), pen(move.from()), pen(move.to()));
    } else {
      way =
          isEmpty() ? PenMessages.get("way", pen(move.from()), pen(move.to())) : arrow(move, true);
    }
    return animal.isEmpty() ? way : PenMessages.get("animal-way", animal, way);
  }

  /**
   * Writes a move for a list: "C2 → B4", or "(2,3) → (4,2)".
   *
   * @param spelledOut whether lines with no names are called "row 2, column 3"
   */
  public Message arrow(Move move, boolean spelledOut) {
    return spelledOut
        ? PenMessages.get("way-labelled", pen(move.from()), pen(move.to()))
        : PenMessages.get("way-labelled", briefPen(move.from()), briefPen(move.to()));
  }

  private Object part(Axis axis, int number) {
    return isNamed(axis, number - 1) ? line(axis, number - 1) : axis.say("named", number);
  }

  private boolean isNamed(Axis axis, int index) {
    return names(axis) && !along(axis).get(index).isEmpty();
  }

  private List<String> along(Axis axis) {
    return axis == Axis.ROW ? rows : columns;
  }
}
