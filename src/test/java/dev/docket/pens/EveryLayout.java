package dev.docket.pens;

import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The slow, obvious oracle: it tries every layout of a small reserve. */
final class EveryLayout {
  private EveryLayout() {}

  /** Returns the layouts of the same animals that meet the quotas and keep the pins. */
  static List<Grid> validFor(Reserve reserve) {
    int rows = reserve.rows().size();
    int columns = reserve.columns().size();
    int animals = reserve.animals().count();
    int closed = bits(reserve.closed());
    int pinned = bits(reserve.pinned());
    List<Grid> valid = new ArrayList<>();
    for (int layout = 0; layout < 1 << (rows * columns); layout++) {
      if (Integer.bitCount(layout) == animals
          && (layout & closed) == 0
          && (pinned & ~layout) == 0) {
        Grid.Builder grid = new Grid.Builder(rows, columns);
        for (int row = 0; row < rows; row++) {
          grid.word(row, 0, layout >> (row * columns));
        }
        Grid built = grid.build();
        if (fits(built, reserve.rows()) && fits(built.transpose(), reserve.columns())) {
          valid.add(built);
        }
      }
    }
    return valid;
  }

  /** Returns the valid layouts that are nearest to the reserve, and then to its previous layout. */
  static List<Grid> bestFor(Reserve reserve) {
    List<Grid> fewestMoves = least(validFor(reserve), layout -> apart(layout, reserve.animals()));
    Grid previous = reserve.previous();
    return previous == null ? fewestMoves : least(fewestMoves, layout -> apart(layout, previous));
  }

  /** Counts the pens in which two layouts differ. */
  static int apart(Grid one, Grid other) {
    return Integer.bitCount(bits(one) ^ bits(other));
  }

  private static List<Grid> least(List<Grid> layouts, ToIntFunction<Grid> cost) {
    int least = layouts.stream().mapToInt(cost).min().orElse(0);
    return layouts.stream().filter(layout -> cost.applyAsInt(layout) == least).toList();
  }

  private static boolean fits(Grid layout, Lines rows) {
    return IntStream.range(0, layout.rows())
        .allMatch(
            row -> {
              int animals = Long.bitCount(layout.word(row, 0));
              return animals >= rows.quota(row).least() && animals <= rows.quota(row).most();
            });
  }

  private static int bits(Grid grid) {
    int bits = 0;
    for (Position pen : grid.positions()) {
      bits |= 1 << ((pen.row() - 1) * grid.columns() + pen.column() - 1);
    }
    return bits;
  }
}
