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
  private static final int BLANK_ROWS = 10;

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

  /** Returns a column's cells under its header, less those of the blank rows. */
  List<Object> column(String header) {
    List<Object> headers = rowWith(header);
    return rows.stream()
        .limit(rows.size() - BLANK_ROWS)
        .skip(rows.indexOf(headers) + 1L)
        .map(row -> row.get(headers.indexOf(header)))
        .toList();
  }

  /** Types a text, a number or a date into the row of the patient with this name. */
  SavedWorksheet type(String name, String header, Object value) {
    rowWith(name).set(rowWith(header).indexOf(header), value);
    return this;
  }

  /** Gives the last blank row a name, by which {@link #type} finds it. */
  SavedWorksheet add(String name) {
    rows.get(rows.size() - 1).set(0, name);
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

  /** A number too large to be a weight is a date. */
  private static Object valueOf(Cell cell) {
    if (cell == null) {
      return "";
    }
    if (cell.getValue() instanceof Number number) {
      return number.intValue() > 1000 ? cell.asDate().toLocalDate() : number;
    }
    return cell.getText();
  }
}
