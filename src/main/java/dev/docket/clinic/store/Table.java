package dev.docket.clinic.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A table whose key is a patient and a row number. It learns its other columns from the schema.
 *
 * <p>It is tuned, because each value that passes to or from SQLite costs a native call. SQLite
 * joins all of a patient's cells into one value to be read, and empty cells are never written.
 */
final class Table {
  /** Ends each cell of a {@link #selection}. No text in UTF-8 has this byte. */
  private static final byte END = (byte) 0xff;

  private static final int ROWS_AN_INSERT = 12;

  private record Insert(BitSet filled, int rows) {}

  private final Database database;
  private final String name;
  private final List<String> columns = new ArrayList<>();
  private final Map<String, Integer> places = new HashMap<>();
  private final Map<Insert, String> inserts = new HashMap<>();

  Table(Database database, String name) {
    this.database = database;
    this.name = name;
    for (String column :
        database.texts("SELECT name FROM pragma_table_info(?) WHERE name <> 'patient'", name)) {
      places.put(column.intern(), columns.size());
      columns.add(column);
    }
  }

  List<String> columns() {
    return columns;
  }

  int placeOf(String column) {
    return requireNonNull(places.get(column), column);
  }

  /** Returns the SQL for all the rows of the patient {@code p}, as one value. */
  String selection() {
    return "(SELECT group_concat(concat(%s, x'ff'), '') FROM %s WHERE patient = p.number)"
        .formatted(String.join(", x'ff', ", columns), name);
  }

  /** Splits the value of a {@link #selection}. Any thread may call it. */
  List<Row> parse(byte[] selected) {
    List<Row> rows = new ArrayList<>();
    int start = 0;
    int column = 0;
    for (int at = 0; at < selected.length; at++) {
      if (selected[at] == END) {
        if (column == 0) {
          rows.add(new Row(this));
        }
        if (at > start) {
          rows.get(rows.size() - 1).cells[column] = new String(selected, start, at - start, UTF_8);
        }
        start = at + 1;
        column = column + 1 == columns.size() ? 0 : column + 1;
      }
    }
    return rows;
  }

  /** Turns a patient's stored rows into the wanted ones, and writes only those that differ. */
  void save(int patient, List<Row> stored, List<Row> wanted) {
    Map<BitSet, List<Row>> changed = new HashMap<>();
    for (int i = 0; i < wanted.size(); i++) {
      Row row = wanted.get(i);
      if (i >= stored.size() || !row.isSameAs(stored.get(i))) {
        if (i < stored.size()) {
          database.update(
              "DELETE FROM " + name + " WHERE patient = ? AND number = ?", patient, i + 1);
        }
        BitSet filled = new BitSet();
        for (int column = 0; column < row.cells.length; column++) {
          if (row.cells[column] != null) {
            filled.set(column);
          }
        }
        changed.computeIfAbsent(filled, alike -> new ArrayList<>()).add(row);
      }
    }
    changed.forEach((filled, rows) -> insert(patient, filled, rows));
    if (stored.size() > wanted.size()) {
      database.update(
          "DELETE FROM " + name + " WHERE patient = ? AND number > ?", patient, wanted.size());
    }
  }

  void delete(int patient) {
    database.update("DELETE FROM " + name + " WHERE patient = ?", patient);
  }

  private void insert(int patient, BitSet filled, List<Row> rows) {
    for (int from = 0; from < rows.size(); from += ROWS_AN_INSERT) {
      List<Row> some = rows.subList(from, Math.min(rows.size(), from + ROWS_AN_INSERT));
      List<Object> values = new ArrayList<>(List.of(patient));
      for (Row row : some) {
        for (String cell : row.cells) {
          if (cell != null) {
            values.add(cell);
          }
        }
      }
      database.update(
          inserts.computeIfAbsent(new Insert(filled, some.size()), this::sql), values.toArray());
    }
  }

  /** Without OR FAIL, SQLite journals the pages of each statement, to be able to undo it. */
  private String sql(Insert insert) {
    List<String> names = insert.filled().stream().mapToObj(columns::get).toList();
    String row = "(?1" + ", ?".repeat(names.size()) + ")";
    return "INSERT OR FAIL INTO %s (patient, %s) VALUES %s"
        .formatted(name, String.join(", ", names), row + (", " + row).repeat(insert.rows() - 1));
  }
}
