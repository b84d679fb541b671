package dev.docket.input.xlsx;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.input.rows.Limits;
import dev.docket.input.rows.Row;
import dev.docket.input.rows.TableReader;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Finds the rows of one sheet that are not blank. */
public final class SheetReader implements TableReader, Closeable {
  /** What each cell takes in memory beyond its text. */
  private static final int CELL_OVERHEAD = 8;

  private final WorkbookArchive archive;
  private final String part;
  private final CellReader cells;
  private final MergedCells.Filler merged;
  private final Deque<Row> previewed = new ArrayDeque<>();
  private @Nullable XmlPart xml;
  private int number;
  private long bytesRead;
  private @Nullable Message fault;

  SheetReader(WorkbookArchive archive, String part, CellReader cells) {
    this.archive = archive;
    this.part = part;
    this.cells = cells;
    this.merged = archive.mergedCells(part).filler();
  }

  @Override
  public @Nullable Row preview() {
    Row row = read();
    if (row != null) {
      previewed.add(row);
    }
    return row;
  }

  @Override
  public void startAt(long line, char separator) {
    previewed.removeIf(row -> row.line() < line);
  }

  @Override
  public @Nullable Row next() {
    Row row = previewed.isEmpty() ? read() : previewed.poll();
    for (String cell : row == null ? new String[0] : row.cells()) {
      bytesRead += cell.length() + CELL_OVERHEAD;
    }
    return row;
  }

  @Override
  public long bytesRead() {
    return bytesRead;
  }

  @Override
  public @Nullable Message fault() {
    return fault;
  }

  private @Nullable Row read() {
    try {
      xml = xml != null ? xml : archive.xml(part);
      while (fault == null && xml.find("row", "")) {
        String stated = xml.attribute("r");
        number = stated.isEmpty() ? number + 1 : Integer.parseInt(stated);
        List<Cell> row = readCells(xml);
        if (!row.isEmpty()) {
          merged.fill(number, row);
          return new SheetRow(number, row);
        }
      }
    } catch (WorkbookException e) {
      fault = e.why();
    } catch (IOException | XMLStreamException | RuntimeException e) {
      fault = WorkbookException.damaged().why();
    } catch (OutOfMemoryError e) {
      fault = INPUT.get("workbook-memory");
    }
    return null;
  }

  private List<Cell> readCells(XmlPart sheet) throws XMLStreamException, WorkbookException {
    List<Cell> row = new ArrayList<>();
    long length = 0;
    for (int column = 0; sheet.find("c", "row"); column++) {
      int stated = CellReader.columnOf(sheet.attribute("r"));
      column = stated < 0 ? column : stated;
      Cell cell = cells.read(sheet);
      length += cell.text().length();
      if (cell.isBlank()) {
        continue;
      } else if (column >= Limits.COLUMNS) {
        throw new WorkbookException(Limits.tooManyColumns());
      } else if (length > Limits.RECORD_BYTES) {
        throw new WorkbookException(Limits.recordTooLarge());
      }
      Cell.put(row, column, cell);
    }
    return row;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(xml);
  }
}
