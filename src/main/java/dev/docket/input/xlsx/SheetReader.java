package dev.docket.input.xlsx;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.input.rows.Row;
import dev.docket.input.rows.TableReader;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** Finds the rows of one sheet that are not blank. */
public abstract class SheetReader implements TableReader, Closeable {
  /** What each cell takes in memory beyond its text. */
  private static final int CELL_OVERHEAD = 8;

  private final MergedCells.Filler merged;
  private final Deque<Row> previewed = new ArrayDeque<>();
  private long bytesRead;
  private @Nullable Message fault;

  SheetReader(MergedCells merges) {
    this.merged = merges.filler();
  }

  /** Reads the next row, which may be blank; null after the last. */
  abstract @Nullable RowCells readRow() throws IOException, XMLStreamException, WorkbookException;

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
      for (RowCells row; fault == null && (row = readRow()) != null; ) {
        if (!row.cells.isEmpty()) {
          Map<Integer, Integer> spans = merged.fill(row.number, row.cells);
          return new SheetRow(row.number, row.cells, spans);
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

  @Override
  public void close() throws IOException {}
}
