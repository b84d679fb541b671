package dev.docket.weightgain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.docket.core.Decimal;
import dev.docket.core.NumberOrText;
import dev.docket.core.Table;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Reads the published tables that ship beside these classes, as plain unquoted CSV. */
final class ReferenceTables {
  private ReferenceTables() {}

  static Table load(String name) {
    try (BufferedReader lines =
        new BufferedReader(
            new InputStreamReader(
                requireNonNull(ReferenceTables.class.getResourceAsStream(name), name), UTF_8))) {
      List<String> header = List.of(lines.readLine().split(",", -1));
      List<Table.Row> rows = new ArrayList<>();
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        List<NumberOrText> cells = new ArrayList<>();
        for (String cell : line.split(",", -1)) {
          boolean isNumber = !cell.isEmpty() && !Character.isLetter(cell.charAt(0));
          cells.add(new NumberOrText(cell, isNumber ? Decimal.parse(cell) : null));
        }
        rows.add(new Table.Row(rows.size() + 2, cells));
      }
      return new Table(name, header, rows);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Decimal number(Table table, Table.Row row, String column) {
    return requireNonNull(row.cells().get(table.header().indexOf(column)).number(), column);
  }
}
