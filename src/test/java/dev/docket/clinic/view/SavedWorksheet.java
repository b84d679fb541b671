package dev.docket.clinic.view;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;

/** A run's worksheet, opened as in a spreadsheet program: a test types into it and saves it. */
final class SavedWorksheet {
  private final List<List<Object>> rows = new ArrayList<>();

  SavedWorksheet(Path runFolder) throws IOException {
    try (ReadableWorkbook book =
        new ReadableWorkbook(
            runFolder.resolve("worksheet.xlsx").toFile(), new ReadingOptions(true, false))) {
      for (Row row : book.getFirstSheet().read()) {
        rows.add(new ArrayList<>(row.stream().map(SavedWorksheet::valueOf).toList()));
      }
    }
  }

  /** Returns a column's cells under its header. */
  List<Object> column(String header) {
    List<Object> headers = rowWith(header);
    return rows.stream()
        .skip(rows.indexOf(headers) + 1L)
        .map(row -> row.get(headers.indexOf(header)))
        .toList();
  }

  /** Types a text, a number or a date into the row of the patient with this name. */
  SavedWorksheet type(String name, String header, Object value) {
    rowWith(name).set(rowWith(header).indexOf(header), value);
    return this;
  }

  void saveAs(Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file);
        Workbook book = new Workbook(out, "test", "1.0")) {
      Worksheet sheet = book.newWorksheet("Calls");
      for (int row = 0; row < rows.size(); row++) {
        for (int column = 0; column < rows.get(row).size(); column++) {
          Object value = rows.get(row).get(column);
          if (value instanceof LocalDate date) {
            sheet.value(row, column, date);
            sheet.style(row, column).format("dd/mm/yyyy").set();
          } else if (value instanceof Number number) {
            sheet.value(row, column, number);
          } else if (!value.equals("")) {
            sheet.value(row, column, (String) value);
          }
        }
      }
    }
  }

  private List<Object> rowWith(String text) {
    return rows.stream().filter(row -> row.contains(text)).findFirst().orElseThrow();
  }

  /** The only numbers that docket writes into a worksheet are dates. */
  private static Object valueOf(Cell cell) {
    if (cell == null) {
      return "";
    }
    return cell.getValue() instanceof Number ? cell.asDate().toLocalDate() : cell.getText();
  }
}
