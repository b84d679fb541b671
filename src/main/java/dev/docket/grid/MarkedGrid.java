package dev.docket.grid;

/** A grid whose cells are 0, 1 or crossed out ({@code x}). No cell is both 1 and crossed out. */
public record MarkedGrid(Grid ones, Grid crosses) {
  public MarkedGrid {
    if (ones.rows() != crosses.rows() || ones.columns() != crosses.columns()) {
      throw new IllegalArgumentException("the two grids differ in size");
    }
  }

  /**
   * Reads a grid of 0s, 1s and xs, such as {@code 1x0/011}.
   *
   * @throws GridFormatException if the text is not such a grid
   */
  public static MarkedGrid parse(CharSequence text) {
    return GridText.parse(text, true);
  }

  /** Returns the rows joined by slashes, as in {@code 1x0/011}. */
  @Override
  public String toString() {
    return GridText.format(ones, crosses);
  }
}
