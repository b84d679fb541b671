package dev.docket.input;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.core.Suggestions;
import dev.docket.input.files.FileContent;
import dev.docket.input.table.FileNotes;
import dev.docket.input.table.LineTable;
import dev.docket.input.table.Scan;
import dev.docket.input.value.CellText;
import dev.docket.input.xlsx.SheetReader;
import dev.docket.input.xlsx.Workbook;
import dev.docket.input.xlsx.WorkbookException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reads every sheet of a workbook that holds cases.
 *
 * @param whole the reading of the file, from which each sheet's is made
 * @param ended takes the notes on each sheet after its blocks, or else those on the whole file
 */
record WorkbookFile(Scan whole, Overrides overrides, Consumer<FileNotes> ended) {
  void read(FileContent file, Consumer<List<String>> sheetNames) throws IOException {
    try (Workbook workbook = Workbook.open(file)) {
      sheetNames.accept(
          workbook.sheets().stream()
              .map(sheet -> whole.notes().name() + "#" + sheet.name())
              .toList());
      String wanted = overrides.sheet();
      List<Workbook.Sheet> sheets = new ArrayList<>(workbook.sheets());
      if (wanted != null) {
        sheets.removeIf(sheet -> !CellText.key(sheet.name()).equals(CellText.key(wanted)));
        if (sheets.isEmpty()) {
          List<String> names = workbook.sheets().stream().map(Workbook.Sheet::name).toList();
          refuse(INPUT.get("no-sheet", wanted, Suggestions.hint(wanted, names)));
        }
      }
      readSheets(workbook, sheets);
    } catch (WorkbookException e) {
      refuse(e.why());
    }
  }

  private void refuse(Message why) {
    whole.notes().stop(SourceFile.Status.REFUSED, why);
    ended.accept(whole.notes());
  }

  /** A sheet without cases is only a fault if no other sheet has any, so its end has to wait. */
  private void readSheets(Workbook workbook, List<Workbook.Sheet> sheets) throws IOException {
    List<FileNotes> waiting = new ArrayList<>();
    for (Workbook.Sheet sheet : sheets) {
      Scan scan = whole.ofSheet(sheet.name(), workbook.dayZero());
      if (sheet.hidden()) {
        scan.notes().remark(INPUT.get("hidden-sheet"));
      }
      try (SheetReader rows = workbook.read(sheet)) {
        readSheet(rows, scan, workbook.format());
      }
      if (scan.notes().isForeign()) {
        waiting.add(scan.notes());
      } else {
        ended.accept(scan.notes());
      }
    }
    // The fault is laid on the first sheet that has anything in it.
    int blamed = 0;
    for (int i = waiting.size() - 1; i >= 0; i--) {
      blamed = waiting.get(i).headers().isEmpty() ? blamed : i;
    }
    for (int i = 0; i < waiting.size(); i++) {
      if (waiting.size() < sheets.size() || i != blamed) {
        waiting.get(i).excuseIfForeign();
      }
      ended.accept(waiting.get(i));
    }
  }

  private void readSheet(SheetReader rows, Scan scan, String format) throws IOException {
    LineTable table = new LineTable(rows, scan, format);
    boolean grids = overrides.format() == Overrides.Format.GRIDS;
    if (!grids && table.readUnderHeader()) {
      return;
    }
    Message fault = table.limit();
    if (grids || table.looksLikeGrids()) {
      table.readAsGrids(true);
    } else if (fault != null) {
      scan.notes().breakOff(fault);
    } else if (table.isEmpty()) {
      scan.notes().refuseAsForeign(INPUT.get("empty-sheet"));
    } else if (!table.readWithoutHeader()) {
      table.refuse();
    }
  }
}
