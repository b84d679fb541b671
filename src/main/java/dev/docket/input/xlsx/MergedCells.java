package dev.docket.input.xlsx;

import dev.docket.grid.Grid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The cells of one sheet that are merged. A sheet stores such a cell's value in its first place
 * only, and lists the merges after all its rows, so they are found beforehand.
 */
final class MergedCells {
  private record Merge(int column, int lastColumn, int lastRow) {}

  private static final Pattern TAG =
      Pattern.compile(
          "<(?:\\w+:)?mergeCell\\s+ref=.([A-Z]{1,3})(\\d{1,7}):([A-Z]{1,3})(\\d{1,7})[\"']");

  private static final int LONGEST_TAG = 80;
  private static final int BYTES_EACH = 64;

  private final Map<Integer, List<Merge>> byFirstRow = new HashMap<>();
  private long count;

  /** The last tag of the XML so far, which may be cut off. */
  private String tail = "";

  /** Takes the next piece of the sheet's XML. */
  void findIn(String piece) {
    String text = tail + piece;
    int lastTag = text.lastIndexOf('<');
    int end = lastTag >= 0 && text.length() - lastTag < LONGEST_TAG ? lastTag : text.length();
    tail = text.substring(end);
    if (!text.contains("mergeCell")) {
      return;
    }
    for (Matcher tag = TAG.matcher(text).region(0, end); tag.find(); ) {
      add(
          CellReader.columnOf(tag.group(1)),
          CellReader.columnOf(tag.group(3)),
          Integer.parseInt(tag.group(2)),
          Integer.parseInt(tag.group(4)));
    }
  }

  void add(int column, int lastColumn, int firstRow, int lastRow) {
    // Only a sheet that is one grid cares how wide a cell is, and such a sheet is short.
    if (lastRow > firstRow || (lastColumn > column && firstRow <= 2 * Grid.MAX_SIDE)) {
      byFirstRow
          .computeIfAbsent(firstRow, row -> new ArrayList<>())
          .add(new Merge(column, lastColumn, lastRow));
      count++;
    }
  }

  /** Returns about how much memory they take. */
  long bytes() {
    return count * BYTES_EACH;
  }

  /** Starts to copy merged cells down the sheet. */
  Filler filler() {
    return new Filler();
  }

  /** Gives each row, in order, the merged cells that reach down into it. */
  final class Filler {
    private record Open(Merge merge, Cell cell) {}

    private final Map<Integer, Open> byColumn = new HashMap<>();

    /** Fills a row, and returns the last column of each of its merged cells, by the first. */
    Map<Integer, Integer> fill(int row, List<Cell> cells) {
      if (byFirstRow.isEmpty()) {
        return Map.of();
      }
      byColumn.values().removeIf(open -> open.merge().lastRow() < row);
      byColumn.forEach((column, open) -> Cell.put(cells, column, open.cell()));
      for (Merge merge : byFirstRow.getOrDefault(row, List.of())) {
        if (merge.column() < cells.size()) {
          byColumn.put(merge.column(), new Open(merge, cells.get(merge.column())));
        }
      }
      return byColumn.values().stream()
          .map(Open::merge)
          .collect(Collectors.toMap(Merge::column, Merge::lastColumn));
    }
  }
}
