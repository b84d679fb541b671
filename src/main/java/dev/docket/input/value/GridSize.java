package dev.docket.input.value;

/** The size that a job says its grids have, so that zeros lost by a spreadsheet can be put back. */
public record GridSize(int rows, int columns) {
  @Override
  public String toString() {
    return rows + "x" + columns;
  }
}
