package dev.docket.pens.shape;

import static dev.docket.pens.PenLayoutEvaluator.PER_COLUMN;
import static dev.docket.pens.PenLayoutEvaluator.PER_ROW;
import static java.util.Objects.requireNonNull;

import dev.docket.core.Field;
import dev.docket.core.Origin;
import dev.docket.input.bind.Binder;
import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the parts of a labelled sheet: its names, its pens, and any quotas, totals and notes. */
final class SheetFrame {
  /** A row of trimmed cells, which may be short. */
  static final class Row {
    private final Origin origin;
    private final String[] cells;
    private final NavigableMap<Integer, Integer> spans;

    Row(Origin origin, String[] cells, Map<Integer, Integer> spans) {
      this.origin = origin;
      this.cells = cells;
      this.spans = new TreeMap<>(spans);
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

  /** What may stand before a line's number or letter. */
  private static final Pattern LINE_WORD =
      Pattern.compile("(?i)^(row|column|col|linha|fila|coluna)[ .]*");

  /** What no name has: a key's sign, a date, or three words of which one is plain or a number. */
  private static final Pattern PROSE =
      Pattern.compile("[=:]|^[*#(]|\\d[/.-]\\d|^(?=\\S+ \\S+ ).* (\\p{Ll}{4}|\\d)");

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
    top = all.isEmpty() ? new Row(new Origin("", 0), new String[0], Map.of()) : all.get(widest);
    int footnotes = startOfFootnotes(all, widest);
    for (int i = 0; i < all.size(); i++) {
      String name = all.get(i).at(side);
      if (i > widest && i < footnotes && quotaRow == null && isQuota(name, PER_COLUMN)) {
        quotaRow = all.get(i);
      } else if (i != widest) {
        boolean isNote = i >= footnotes && (name.isEmpty() || PROSE.matcher(name).find());
        (i < widest || isNote ? otherRows : rows).add(all.get(i));
      }
    }
    int width = all.stream().mapToInt(row -> row.cells.length).max().orElse(0);
    IntStream.range(side + 1, width).forEach(this::addColumn);
    setTotalsAside();
  }

  /** Takes out the lines that are named as totals or notes are, and cannot be lines of pens. */
  private void setTotalsAside() {
    List<Row> plainRows = rows.stream().filter(row -> !hasTotalsName(row.at(side))).toList();
    List<Integer> plainColumns =
        columns.stream().filter(column -> !hasTotalsName(top.at(column))).toList();
    columns.removeIf(
        column ->
            hasTotalsName(top.at(column))
                && !couldBeLine(
                    top.at(column),
                    plainRows.stream().map(row -> at(row, column)).toList(),
                    i -> plainColumns.stream().map(other -> at(plainRows.get(i), other))));
    for (Row row : List.copyOf(rows)) {
      if (hasTotalsName(row.at(side))
          && !couldBeLine(
              row.at(side),
              plainColumns.stream().map(column -> at(row, column)).toList(),
              i -> plainRows.stream().map(other -> at(other, plainColumns.get(i))))) {
        rows.remove(row);
        otherRows.add(row);
      }
    }
  }

  private static boolean hasTotalsName(String name) {
    return PlacementWords.says("not pens", name);
  }

  /**
   * Tells whether a line that is named "Total" or "Soma" could hold pens all the same.
   *
   * @param crossing gives the pens that the cell at an index would add up
   */
  private static boolean couldBeLine(
      String name, List<String> cells, IntFunction<Stream<String>> crossing) {
    boolean couldBePerson = PlacementWords.has("also a name", name);
    if (cells.stream().noneMatch(CellText::startsWithDigit)) {
      List<Character> marks = cells.stream().map(SheetMarks::known).toList();
      return couldBePerson || (marks.contains('1') && !marks.contains(SheetMarks.UNKNOWN));
    }
    // Ones and zeros are marks only where the other lines use ones too, and do not add up to them.
    long[] ones =
        IntStream.range(0, cells.size())
            .mapToLong(i -> crossing.apply(i).filter("1"::equals).count())
            .toArray();
    return couldBePerson
        && cells.stream().allMatch(cell -> SheetMarks.known(cell) != SheetMarks.UNKNOWN)
        && Arrays.stream(ones).sum() > 0
        && IntStream.range(0, ones.length)
            .anyMatch(i -> ones[i] != (cells.get(i).equals("1") ? 1 : 0));
  }

  /** Returns a cell's text. One that is merged across pens is in each of them. */
  private String at(Row row, int column) {
    Map.Entry<Integer, Integer> span = row.spans.floorEntry(column);
    boolean isMerged = span != null && span.getKey() > side && span.getValue() >= column;
    return row.at(isMerged ? requireNonNull(span).getKey() : column);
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

  /** Footnotes can only follow a blank row, and have nothing but their first cell. */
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
    } else if (!at(top, column).isEmpty()
        || rows.stream().anyMatch(row -> !row.at(column).isEmpty())) {
      columns.add(column);
    }
  }

  private boolean isQuota(String name, Field<?> field) {
    return PlacementWords.says("quota", name) || binder.feeds(name, field);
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
    return at(rows.get(row), columns.get(column));
  }

  List<String> rowNames() {
    return rows.stream().map(row -> row.at(side)).toList();
  }

  List<String> columnNames() {
    return columns.stream().map(column -> at(top, column)).toList();
  }

  /** Tells whether the lines have no names but numbers or letters. */
  boolean isOnlyNumbered() {
    return areCounted(rowNames()) && areCounted(columnNames());
  }

  /** Letters count lines only in their order: M, T, W are days. */
  private static boolean areCounted(List<String> names) {
    return IntStream.range(0, names.size())
        .allMatch(
            i -> {
              String name = LINE_WORD.matcher(names.get(i)).replaceFirst("");
              return name.matches("\\d*") || name.equalsIgnoreCase(PenNames.letters(i + 1));
            });
  }

  /** Tells whether it has quotas, which a table of records with a column for them does not. */
  boolean hasQuotas() {
    return quotaRow != null
        || (quotaColumn != NONE
            && !namesAField()
            && (!hasFieldInCorner() || PlacementWords.says("quota", top.at(quotaColumn))));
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
        : listed(
            columns.stream().map(column -> at(requireNonNull(quotaRow), column)).toList(),
            columnNames(),
            PER_COLUMN);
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
