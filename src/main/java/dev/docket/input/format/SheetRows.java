package dev.docket.input.format;

import dev.docket.core.Message;
import dev.docket.input.value.CellText;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet that are not blank, as texts. It keeps fastexcel's faults to itself. */
final class SheetRows implements AutoCloseable {
  private final Sheet sheet;
  private final SheetCells texts;
  private @Nullable Stream<Row> stream;
  private Iterator<Row> rows = Collections.emptyIterator();

  /** The current row's number, from 1. */
  int number;

  /** Its cells, up to the last one that is not empty. */
  String[] cells = {};

  /** Why the sheet ended early; null if it has not. */
  @Nullable Message fault;

  SheetRows(Sheet sheet, boolean from1904) {
    this.sheet = sheet;
    this.texts = new SheetCells(from1904);
  }

  /** Moves to the next row, if there is one. */
  boolean next() {
    try {
      if (stream == null) {
        stream = sheet.openStream();
        rows = stream.iterator();
      }
      while (fault == null && rows.hasNext()) {
        if (take(rows.next())) {
          return true;
        }
      }
    } catch (IOException | RuntimeException e) {
      fault = WorkbookCheck.damaged();
    } catch (OutOfMemoryError e) {
      // fastexcel makes room for any column that a cell claims to be in.
      fault = Text.FORMAT.get("workbook-memory");
    }
    return false;
  }

  private boolean take(Row row) {
    int width = row.getCellCount();
    while (width > 0 && CellText.trim(texts.text(row.getCell(width - 1))).isEmpty()) {
      width--;
    }
    if (width > Limits.COLUMNS) {
      fault = Limits.tooManyColumns();
      return false;
    }
    number = row.getRowNum();
    cells = new String[width];
    for (int i = 0; i < width; i++) {
      cells[i] = texts.text(row.getCell(i));
    }
    return width > 0;
  }

  @Override
  public void close() {
    if (stream != null) {
      stream.close();
    }
  }
}
