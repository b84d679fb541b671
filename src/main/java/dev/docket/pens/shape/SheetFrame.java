package dev.docket.pens.shape;

import static dev.docket.pens.PenLayoutEvaluator.PER_COLUMN;
import static dev.docket.pens.PenLayoutEvaluator.PER_ROW;

import dev.docket.core.Field;
import dev.docket.core.Origin;
import dev.docket.input.bind.Binder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the parts of a labelled sheet: its names, its pens, and any quotas, totals and notes. */
final class SheetFrame {
  /** A row of trimmed cells, which may be short. */
  static final class Row {
    private final Origin origin;
    private final String[] cells;

    Row(Origin origin, String[] cells) {
      this.origin = origin;
      this.cells = cells;
    }

    Origin origin() {
      return origin;
    }

    private String at(int column) {
      return column < cells.length ? cells[column] : "";
    }

    private IntStream filled() {
      return IntStream.range(0, cells.length).filter(column -> !cells[column].isEmpty());
    }
  }

  private static final int NONE = -1;

  private final Binder binder;

  /** The column of the names down the side. */
  private final int side;

  /** The row of the names across the top. */
  private final Row top;

  private final List<Row> rows = new ArrayList<>();
  private final List<Row> otherRows = new ArrayList<>();
  private final List<Integer> columns = new ArrayList<>();
  private @Nullable Row quotaRow;
  private int quotaColumn = NONE;

  SheetFrame(Binder binder, List<Row> sheet) {
    this.binder = binder;
    List<Row> all = sheet.stream().filter(row -> row.filled().findAny().isPresent()).toList();
    // A title may stand to the left of the table, so only rows with several cells say where it is.
    side =
        all.stream()
            .filter(row -> row.filled().count() > 1)
            .flatMapToInt(row -> row.filled().limit(1))
            .min()
            .orElse(0);
    int widest = widest(all);
    top = all.isEmpty() ? new Row(new Origin("", 0), new String[0]) : all.get(widest);
    int end = startOfFootnotes(all, widest);
    for (int i = 0; i < all.size(); i++) {
      String name = all.get(i).at(side);
      if (i > widest && i < end && quotaRow == null && isQuota(name, PER_COLUMN)) {
        quotaRow = all.get(i);
      } else if (i != widest) {
        boolean pens = i > widest && i < end && !PlacementWords.has("not pens", name);
        (pens ? rows : otherRows).add(all.get(i));
      }
    }
    int width = all.stream().mapToInt(row -> row.cells.length).max().orElse(0);
    IntStream.range(side + 1, width).forEach(this::addColumn);
  }

  /** The row across the top names every column, so no row of pens has more cells filled. */
  private int widest(List<Row> all) {
    int widest = 0;
    long most = 0;
    for (int i = 0; i < all.size(); i++) {
      long filled = all.get(i).filled().filter(column -> column > side).count();
      if (filled > most) {
        widest = i;
        most = filled;
      }
    }
    return widest;
  }

  /** Footnotes follow a blank row, and have nothing but their first cell. */
  private int startOfFootnotes(List<Row> all, int topRow) {
    int start = all.size();
    for (int i = all.size() - 1;
        i > topRow + 1 && all.get(i).filled().allMatch(c -> c <= side);
        i--) {
      if (all.get(i).origin.line() > all.get(i - 1).origin.line() + 1) {
        start = i;
      }
    }
    return start;
  }

  private void addColumn(int column) {
    String name = top.at(column);
    if (quotaColumn == NONE && isQuota(name, PER_ROW)) {
      quotaColumn = column;
    } else if (name.isEmpty()
        ? rows.stream().anyMatch(row -> !row.at(column).isEmpty())
        : !PlacementWords.has("not pens", name)) {
      columns.add(column);
    }
  }

  private boolean isQuota(String name, Field<?> field) {
    return PlacementWords.has("quota", name) || binder.feeds(name, field);
  }

  Origin origin() {
    return top.origin;
  }

  /** Returns the rows that hold pens. */
  List<Row> rows() {
    return rows;
  }

  /** Returns the titles, totals and footnotes. */
  List<Row> otherRows() {
    return otherRows;
  }

  /** Returns the sheet's columns that hold pens. */
  List<Integer> columns() {
    return columns;
  }

  /** Returns the text in a pen. Both indices count pens, from 0. */
  String cell(int row, int column) {
    return rows.get(row).at(columns.get(column));
  }

  List<String> rowNames() {
    return rows.stream().map(row -> row.at(side)).toList();
  }

  List<String> columnNames() {
    return columns.stream().map(top::at).toList();
  }

  boolean hasEmptyCorner() {
    return top.at(side).isEmpty();
  }

  /** Tells whether the names down the side are headed as a field is: by "id", say. */
  boolean hasFieldInCorner() {
    return binder.fieldOf(top.at(side)).isPresent();
  }

  /** Tells whether a name across the top is that of a field, as in a table of records. */
  boolean namesAField() {
    return columnNames().stream().anyMatch(name -> binder.fieldOf(name).isPresent());
  }

  /** Returns the rows' quotas as a list; empty if the sheet gives none. */
  String rowQuotas() throws PlacementFault {
    return quotaColumn == NONE
        ? ""
        : listed(rows.stream().map(row -> row.at(quotaColumn)).toList(), rowNames(), PER_ROW);
  }

  String columnQuotas() throws PlacementFault {
    return quotaRow == null
        ? ""
        : listed(columns.stream().map(quotaRow::at).toList(), columnNames(), PER_COLUMN);
  }

  private String listed(List<String> quotas, List<String> names, Field<?> field)
      throws PlacementFault {
    String list = String.join("; ", quotas);
    if (quotas.stream().allMatch(String::isEmpty)) {
      return "";
    } else if (quotas.contains("")) {
      throw new PlacementFault(origin(), field.name(), names.get(quotas.indexOf("")), "no-quota");
    }
    return list;
  }
}
