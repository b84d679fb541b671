package dev.docket.input.xlsx;

import dev.docket.input.files.FileContent;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamException;

/** An open workbook of any format: its sheets, and a way to read each. */
public abstract sealed class Workbook implements Closeable
    permits XlsxWorkbook, OdsWorkbook, XlsWorkbook {
  /** A sheet, and in an .xlsx workbook the path of its XML. */
  public record Sheet(String name, boolean hidden, String part) {}

  /** What is held in memory takes a few times its size, and several files are read at once. */
  static final long MOST_HELD_BYTES = Runtime.getRuntime().maxMemory() / 4;

  final List<Sheet> sheets = new ArrayList<>();
  boolean from1904;

  /** Opens a file that starts as a ZIP archive or an old Office file does. */
  public static Workbook open(FileContent file) throws IOException, WorkbookException {
    SeekableByteChannel channel = file.open();
    boolean opened = false;
    try {
      Workbook workbook;
      if (Channels.newInputStream(channel).read() == 'P') {
        WorkbookArchive archive = new WorkbookArchive(file, channel);
        workbook =
            archive.has(OdsWorkbook.CONTENT) ? new OdsWorkbook(archive) : new XlsxWorkbook(archive);
      } else {
        workbook = new XlsWorkbook(channel.position(0));
      }
      if (workbook.sheets.isEmpty()) {
        throw WorkbookException.damaged();
      }
      opened = true;
      return workbook;
    } catch (IOException | XMLStreamException | RuntimeException e) {
      throw WorkbookException.damaged();
    } catch (OutOfMemoryError e) {
      throw new WorkbookException("workbook-memory");
    } finally {
      if (!opened) {
        channel.close();
      }
    }
  }

  public List<Sheet> sheets() {
    return sheets;
  }

  /** Returns the day that its dates count from, which on early Macs was in 1904. */
  public LocalDate dayZero() {
    return from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
  }

  /** Returns the usual extension of its format. */
  public abstract String format();

  /** Starts to read a sheet. Sheets are read one at a time, in their order. */
  public abstract SheetReader read(Sheet sheet);
}
