package dev.docket.input.xlsx;

import dev.docket.input.rows.Limits;
import java.util.ArrayList;
import java.util.List;

/** The cells of a row that is being read, within the limits on a record. */
final class RowCells {
  final int number;

  /** They end with the last one that is not blank. */
  final List<Cell> cells = new ArrayList<>();

  long length;

  RowCells(int number) {
    this.number = number;
  }

  void put(int column, Cell cell) throws WorkbookException {
    length += cell.text().length();
    if (cell.isBlank()) {
      return;
    } else if (column >= Limits.COLUMNS) {
      throw new WorkbookException(Limits.tooManyColumns());
    } else if (length > Limits.RECORD_BYTES) {
      throw new WorkbookException(Limits.recordTooLarge());
    }
    Cell.put(cells, column, cell);
  }
}
