package dev.docket.report.html;

import dev.docket.grid.Grid;
import dev.docket.grid.Position;

/** The data of an SVG path, in whole units so that it stays short and the same on any machine. */
public final class PathData {
  private final StringBuilder data = new StringBuilder();

  /** Returns a path that covers a grid's set cells, each {@code side} units wide. */
  public static String cells(Grid grid, int side) {
    PathData path = new PathData();
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        int first = column;
        while (column < grid.columns() && grid.get(row, column)) {
          column++;
        }
        if (column > first) {
          path.box(first * side, row * side, (column - first) * side, side);
        }
      }
    }
    return path.toString();
  }

  /** Returns the lines between the cells of a grid, and around them. */
  public static String lattice(int rows, int columns, int side) {
    PathData path = new PathData();
    for (int row = 0; row <= rows; row++) {
      path.move(0, row * side).then("h" + columns * side);
    }
    for (int column = 0; column <= columns; column++) {
      path.move(column * side, 0).then("v" + rows * side);
    }
    return path.toString();
  }

  /** Returns one copy of a shape, in relative commands, from the middle of each set cell. */
  public static String stamps(Grid grid, int side, String shape) {
    PathData path = new PathData();
    for (Position cell : grid.positions()) {
      path.move((cell.column() - 0.5) * side, (cell.row() - 0.5) * side).then(shape);
    }
    return path.toString();
  }

  public PathData move(double x, double y) {
    return point('M', x, y);
  }

  public PathData line(double x, double y) {
    return point('L', x, y);
  }

  public PathData curve(double viaX, double viaY, double x, double y) {
    return point('Q', viaX, viaY).point(' ', x, y);
  }

  public PathData box(int x, int y, int width, int height) {
    return move(x, y).then("h" + width + "v" + height + "h" + -width + "z");
  }

  /** Appends commands as they are. */
  public PathData then(String commands) {
    data.append(commands);
    return this;
  }

  public boolean isEmpty() {
    return data.isEmpty();
  }

  private PathData point(char command, double x, double y) {
    data.append(command).append(Math.round(x)).append(' ').append(Math.round(y));
    return this;
  }

  @Override
  public String toString() {
    return data.toString();
  }
}
