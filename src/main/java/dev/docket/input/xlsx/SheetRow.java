package dev.docket.input.xlsx;

import dev.docket.input.rows.CellDetails;
import dev.docket.input.rows.Row;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sheet's row, up to its last cell that is not blank. */
final class SheetRow implements Row {
  private final int number;
  private final String[] texts;
  private final Map<Integer, Integer> spans;
  private @Nullable CellDetails details;

  SheetRow(int number, List<Cell> cells, Map<Integer, Integer> spans) {
    this.spans = spans;
    this.number = number;
    this.texts = new String[cells.size()];
    for (int column = 0; column < texts.length; column++) {
      Cell cell = cells.get(column);
      texts[column] = cell.text();
      if (cell.kind() != Cell.Kind.PLAIN || !cell.prefix().isEmpty()) {
        note(column, cell);
      }
    }
  }

  private void note(int column, Cell cell) {
    details = details != null ? details : new CellDetails();
    switch (cell.kind()) {
      case DATE -> details.dates().set(column);
      case UNCALCULATED -> details.uncalculated().set(column);
      case PLAIN -> details.prefixes().put(column, cell.prefix());
    }
  }

  @Override
  public long line() {
    return number;
  }

  @Override
  public String[] cells() {
    return texts;
  }

  @Override
  public Map<Integer, Integer> spans() {
    return spans;
  }

  @Override
  public String text() {
    return String.join(",", texts);
  }

  @Override
  public @Nullable CellDetails details() {
    return details;
  }
}
