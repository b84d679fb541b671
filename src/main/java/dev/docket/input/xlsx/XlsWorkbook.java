package dev.docket.input.xlsx;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.OldFileFormatException;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.SheetVisibility;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/** An open .xls workbook, which POI holds in memory. No other class loads POI. */
final class XlsWorkbook extends Workbook {
  /** POI takes about ten times a file's size. */
  private static final long MOST_BYTES = MOST_HELD_BYTES / 8;

  private final HSSFWorkbook book;
  private final Map<Short, NumberFormat> formats = new HashMap<>();

  XlsWorkbook(SeekableByteChannel file) throws IOException, WorkbookException {
    if (file.size() > MOST_BYTES) {
      throw new WorkbookException("workbook-memory");
    }
    try (POIFSFileSystem streams = new POIFSFileSystem(Channels.newInputStream(file))) {
      if (streams.getRoot().hasEntry("WordDocument")) {
        throw new WorkbookException("archive");
      }
      book = new HSSFWorkbook(streams, false);
    } catch (EncryptedDocumentException e) {
      throw new WorkbookException("protected-workbook");
    } catch (OldFileFormatException e) {
      throw new WorkbookException("other-workbook");
    }
    from1904 = book.getInternalWorkbook().isUsing1904DateWindowing();
    for (int i = 0; i < book.getNumberOfSheets(); i++) {
      boolean hidden = book.getSheetVisibility(i) != SheetVisibility.VISIBLE;
      sheets.add(new Sheet(book.getSheetName(i), hidden, ""));
    }
  }

  @Override
  public String format() {
    return "xls";
  }

  @Override
  public SheetReader read(Sheet sheet) {
    var stored = book.getSheetAt(sheets.indexOf(sheet));
    MergedCells merges = new MergedCells();
    for (CellRangeAddress range : stored.getMergedRegions()) {
      merges.add(
          range.getFirstColumn(),
          range.getLastColumn(),
          range.getFirstRow() + 1,
          range.getLastRow() + 1);
    }
    Iterator<Row> rows = stored.rowIterator();
    return new SheetReader(merges) {
      @Override
      @Nullable RowCells readRow() throws WorkbookException {
        return rows.hasNext() ? cells(rows.next()) : null;
      }
    };
  }

  private RowCells cells(Row stored) throws WorkbookException {
    RowCells row = new RowCells(stored.getRowNum() + 1);
    for (var cell : stored) {
      CellType type = cell.getCellType();
      row.put(
          cell.getColumnIndex(),
          switch (type == CellType.FORMULA ? cell.getCachedFormulaResultType() : type) {
            case NUMERIC ->
                type == CellType.FORMULA && lostItsText(cell)
                    ? new Cell("=" + cell.getCellFormula(), Cell.Kind.UNCALCULATED)
                    : formats
                        .computeIfAbsent(cell.getCellStyle().getDataFormat(), this::numberFormat)
                        .show(Double.toString(cell.getNumericCellValue()), dayZero());
            case STRING -> new Cell(cell.getStringCellValue(), Cell.Kind.PLAIN);
            case BOOLEAN -> new Cell(String.valueOf(cell.getBooleanCellValue()), Cell.Kind.PLAIN);
            case ERROR ->
                new Cell(
                    FormulaError.forInt(cell.getErrorCellValue()).getString(), Cell.Kind.PLAIN);
            default -> Cell.EMPTY;
          });
    }
    return row;
  }

  /** LibreOffice may save 0 as the result of a formula that joins texts, which no such one has. */
  private static boolean lostItsText(org.apache.poi.ss.usermodel.Cell formula) {
    return formula.getNumericCellValue() == 0
        && formula.getCellFormula().matches("(?s)[^(]*&.*|CONCATENATE\\(.*");
  }

  private NumberFormat numberFormat(short id) {
    return book.getInternalWorkbook().getFormats().stream()
        .filter(format -> format.getIndexCode() == id)
        .map(format -> NumberFormat.of(format.getFormatString()))
        .findFirst()
        .orElseGet(() -> NumberFormat.builtIn(Short.toString(id)));
  }

  /** The file was closed once it had been read. */
  @Override
  public void close() {}
}
