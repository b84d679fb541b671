package dev.docket.report.xlsx;

import dev.docket.core.Column;
import dev.docket.core.Listing;
import dev.docket.report.ReportContext;
import dev.docket.report.Words;
import java.io.IOException;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/**
 * A {@code report.xlsx} of plain tables, one a sheet, with a last sheet of notes.
 *
 * @param words has the labels that a table's own messages lack
 * @param stamp says, at the foot of each printed page, which run it is from
 */
public record TableWorkbook(ReportContext context, Words words, String stamp) {
  private static final int NOTE_WIDTH = 110;
  private static final double LINE_HEIGHT = 13;

  public void write(List<Listing> tables, String notesTitle, List<String> notes)
      throws IOException {
    SheetStyle.writeBook(
        context.folder().resolve("report.xlsx"),
        book -> {
          for (Listing table : tables) {
            addTable(book, table);
          }
          addNotes(SheetStyle.newSheet(book, notesTitle, 1, stamp), notes);
        });
  }

  private void addTable(Workbook book, Listing table) throws IOException {
    Words own = words.over(table.messages());
    List<String> names = table.columns().stream().map(Column::name).toList();
    List<String> headings =
        Column.distinct(
            names.stream().map(name -> own.heading("column", name)).toList(),
            i -> !names.get(i).equals("id") && context.carried().keep().contains(names.get(i)));
    SheetPlan plan =
        new SheetPlan(
            own.heading("listing", table.name()), table.columns(), headings, own, -1, 2, false);
    try (SpooledSheet spool = new SpooledSheet(plan, context.folder())) {
      table.forEach(row -> spool.append(row.severity(), row::cell));
      RowSheet.write(book, spool, List.of(), stamp, SheetStyle.MOST_ROWS);
    }
  }

  private static void addNotes(Worksheet sheet, List<String> notes) {
    sheet.width(0, NOTE_WIDTH);
    for (int row = 0; row < notes.size(); row++) {
      int lines = 1 + notes.get(row).length() / NOTE_WIDTH;
      SheetStyle.text(sheet, row, 0, notes.get(row));
      sheet.style(row, 0).wrapText(true).verticalAlignment("top").set();
      sheet.rowHeight(row, 6 + LINE_HEIGHT * lines);
    }
  }
}
