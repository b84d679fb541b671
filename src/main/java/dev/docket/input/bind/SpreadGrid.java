package dev.docket.input.bind;

import dev.docket.core.Field;
import dev.docket.input.value.CellText;
import dev.docket.input.value.GridSize;
import dev.docket.input.value.Grids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A grid that a table spreads over columns: {@code row1, row2} or {@code r1c1, r1c2}. */
final class SpreadGrid {
  private static final int MAX_DIGITS = 4;
  private static final List<String> ROW_WORDS = List.of("row", "linha", "fila", "r", "l");

  /** The table's column for each row and each cell of it; one column a row for whole rows. */
  private final int[][] places;

  private final boolean wholeRows;

  private SpreadGrid(int[][] places, boolean wholeRows) {
    this.places = places;
    this.wholeRows = wholeRows;
  }

  /** Returns the grid of a header that names each of its rows or cells just once; else null. */
  static @Nullable SpreadGrid find(Columns columns) {
    List<int[]> rows = new ArrayList<>();
    List<int[]> cells = new ArrayList<>();
    for (int column = 0; column < columns.size(); column++) {
      String key = columns.key(column);
      for (String word : ROW_WORDS) {
        if (key.startsWith(word)) {
          String rest = key.substring(word.length()).replace("col", "c");
          int c = rest.indexOf('c');
          if (c < 0 && word.length() > 1 && number(rest) >= 0) {
            rows.add(new int[] {number(rest), 1, column});
          } else if (c > 0
              && number(rest.substring(0, c)) >= 0
              && number(rest.substring(c + 1)) >= 0) {
            cells.add(
                new int[] {number(rest.substring(0, c)), number(rest.substring(c + 1)), column});
          }
        }
      }
    }
    return cells.isEmpty() ? arrange(rows, true) : arrange(cells, false);
  }

  private static @Nullable SpreadGrid arrange(List<int[]> found, boolean wholeRows) {
    int[] last = new int[2];
    int[] first = {1, 1};
    for (int[] place : found) {
      for (int axis = 0; axis < 2; axis++) {
        first[axis] = Math.min(first[axis], place[axis]);
        last[axis] = Math.max(last[axis], place[axis]);
      }
    }
    int height = last[0] - first[0] + 1;
    int width = last[1] - first[1] + 1;
    if (found.isEmpty() || height * width != found.size()) {
      return null;
    }
    int[][] places = new int[height][width];
    Set<Integer> seen = new HashSet<>();
    for (int[] place : found) {
      places[place[0] - first[0]][place[1] - first[1]] = place[2];
      seen.add(place[0] * (last[1] + 1) + place[1]);
    }
    return seen.size() == found.size() ? new SpreadGrid(places, wholeRows) : null;
  }

  private static int number(String digits) {
    return digits.length() <= MAX_DIGITS && StringUtils.isNumeric(digits)
        ? Integer.parseInt(digits)
        : -1;
  }

  List<SourceColumn> sources() {
    return Arrays.stream(places).flatMapToInt(Arrays::stream).mapToObj(SourceColumn::at).toList();
  }

  /** Returns the rows as typed, without the empty ones that a smaller grid leaves at the end. */
  List<String> rows(String[] cells) {
    List<String> rows = new ArrayList<>();

    for (int[] place : places) {
      StringBuilder row = new StringBuilder();
      for (int column : place) {
        String cell = CellText.trim(cells[column]);
        row.append(CellText.isMissing(cell) ? "" : cell);
      }
      rows.add(row.toString());
    }
    return CellText.withoutEmptyEnd(rows);
  }

  /** Returns the grid or a {@link Fault}. */
  Object read(String[] cells, Field<?> field, @Nullable GridSize size) {
    List<String> rows = rows(cells);
    if (wholeRows) {
      return Grids.readNumberRows(rows, field, size);
    }
    for (int row = 0; row < rows.size(); row++) {
      for (int at = 0; at < Math.min(rows.get(row).length(), places[row].length); at++) {
        String cell = CellText.trim(cells[places[row][at]]);
        if (cell.length() != 1) {
          return Grids.badCell(row + 1, cell);
        }
      }
    }
    return Grids.read(String.join("/", rows), field);
  }
}
