package dev.docket.grid;

/** A cell as people name it: row and column, both counted from 1. */
public record Position(int row, int column) {
  @Override
  public String toString() {
    return "(" + row + "," + column + ")";
  }
}
