package dev.docket.input.table;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.core.NumberOrText;
import dev.docket.core.SetupException;
import dev.docket.core.Table;
import dev.docket.input.rows.Row;
import dev.docket.input.rows.TableReader;
import dev.docket.input.value.CellText;
import dev.docket.input.value.FileConventions;
import dev.docket.input.value.ValueFault;
import dev.docket.input.value.ValueReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a table that a job gives as an option. Any fault in it is the job's. */
public final class OptionTable {
  private static final int MOST_ROWS = 100_000;

  /** The header is the first line with two names or more that is no comment. */
  private record Names(Row row, List<String> names) implements HeaderSearch.Guess {
    static @Nullable Names of(Row row, @Nullable Row above) {
      List<String> names = filled(row.cells());
      return names.size() < 2 || row.text().startsWith("#") ? null : new Names(row, names);
    }

    @Override
    public long worth() {
      return names.size();
    }

    @Override
    public boolean isProvedBy(Row line) {
      return true;
    }
  }

  private final String name;
  private final List<String> header;
  private final FileConventions conventions;

  private OptionTable(String name, Names header) {
    this.name = name;
    this.header = header.names();
    this.conventions = FileConventions.NONE.separatedBy(header.row().separator());
  }

  /**
   * Reads all the rows.
   *
   * @throws SetupException if they are no table
   */
  public static Table read(TableReader reader, String name) throws IOException {
    Names header = new HeaderSearch<Names>(reader, null, Names::of).best;
    if (header == null) {
      throw new SetupException(INPUT.get("table-no-header", name));
    }
    OptionTable table = new OptionTable(name, header);
    List<Table.Row> rows = new ArrayList<>();
    reader.startAt(header.row().lastLine() + 1, header.row().separator());
    for (Row row; (row = reader.next()) != null; ) {
      Message fault = row.fault();
      if (fault != null) {
        throw table.wrong(row, fault);
      } else if (rows.size() == MOST_ROWS) {
        throw table.wrong(row, INPUT.get("table-too-large", (long) MOST_ROWS));
      } else if (!filled(row.cells()).isEmpty()) {
        rows.add(new Table.Row((int) row.line(), table.values(row)));
      }
    }
    return new Table(name, List.copyOf(header.names()), List.copyOf(rows));
  }

  private List<NumberOrText> values(Row row) {
    String[] cells = row.cells();
    if (filled(cells).size() > header.size() || cells.length < header.size()) {
      String hint = cells.length > header.size() ? "hint-more" : "hint-fewer";
      throw wrong(row, TableRows.wrongCount(cells.length, header.size(), hint));
    }
    List<NumberOrText> values = new ArrayList<>();
    for (int i = 0; i < header.size(); i++) {
      String text = CellText.trim(cells[i]);
      Object value = ValueReader.numberOrText(CellText.isMissing(text) ? "" : text, conventions);
      if (value instanceof ValueFault fault) {
        throw wrong(row, fault.explain(header.get(i), text));
      }
      values.add((NumberOrText) value);
    }
    return List.copyOf(values);
  }

  /** Returns the cells, trimmed, up to the last that is not empty. */
  private static List<String> filled(String[] typed) {
    return CellText.withoutEmptyEnd(Arrays.stream(typed).map(CellText::trim).toList());
  }

  private SetupException wrong(Row row, Message why) {
    return new SetupException(INPUT.get("table-line", name, (int) row.line(), why));
  }
}
