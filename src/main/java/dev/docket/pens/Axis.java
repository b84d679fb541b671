package dev.docket.pens;

import dev.docket.core.Message;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import java.util.Locale;

/** Rows or columns, for the rules that hold for both alike. */
public enum Axis {
  ROW,
  COLUMN;

  Axis crossing() {
    return this == ROW ? COLUMN : ROW;
  }

  /** Returns the pen where one of these lines meets a crossing line. Both count from 0. */
  Position pen(int line, int crossing) {
    return this == ROW
        ? new Position(line + 1, crossing + 1)
        : new Position(crossing + 1, line + 1);
  }

  /** Reads a grid where one of these lines meets a crossing line. */
  boolean get(Grid grid, int line, int crossing) {
    return this == ROW ? grid.get(line, crossing) : grid.get(crossing, line);
  }

  /** Returns the message {@code row-CODE} or {@code column-CODE}. */
  Message say(String code, Object... arguments) {
    return PenMessages.get(name().toLowerCase(Locale.ROOT) + "-" + code, arguments);
  }
}
