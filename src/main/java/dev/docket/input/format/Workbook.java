package dev.docket.input.format;

import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.core.Suggestions;
import dev.docket.input.value.CellText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads every sheet of an .xlsx workbook that has a header, or only grids. */
public final class Workbook {
  private Workbook() {}

  /**
   * Reads a workbook, or says why the file is not one that can be read.
   *
   * @param parts takes the reading of each sheet after its blocks, or else that of the whole file
   */
  public static void read(Path file, Reading whole, Consumer<Reading> parts) throws IOException {
    WorkbookCheck check = new WorkbookCheck(file);
    Message refusal = check.refusal();
    if (refusal != null) {
      refuse(refusal, whole, parts);
    } else if (check.sawIsoDates()) {
      try (IsoDates copy = new IsoDates(file)) {
        readChecked(copy.path(), whole, parts);
      }
    } else {
      readChecked(file, whole, parts);
    }
  }

  private static void refuse(Message why, Reading whole, Consumer<Reading> parts) {
    whole.stop(SourceFile.Status.REFUSED, why);
    parts.accept(whole);
  }

  private static void readChecked(Path file, Reading whole, Consumer<Reading> parts)
      throws IOException {
    ReadableWorkbook opened = open(file);
    if (opened == null) {
      refuse(WorkbookCheck.damaged(), whole, parts);
      return;
    }
    try (ReadableWorkbook workbook = opened) {
      List<Sheet> sheets = workbook.getSheets().toList();
      String wanted = whole.overrides.sheet();
      List<Sheet> chosen =
          sheets.stream()
              .filter(s -> wanted == null || CellText.key(s.getName()).equals(CellText.key(wanted)))
              .toList();
      if (chosen.isEmpty()) {
        Message hint = Suggestions.hint("" + wanted, sheets.stream().map(Sheet::getName).toList());
        refuse(
            wanted == null ? WorkbookCheck.damaged() : Text.FORMAT.get("no-sheet", wanted, hint),
            whole,
            parts);
      }
      readSheets(chosen, workbook.isDate1904(), whole, parts);
    }
  }

  /** fastexcel throws unchecked exceptions of many kinds at a malformed part. */
  private static @Nullable ReadableWorkbook open(Path file) {
    try {
      return new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true));
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }

  /** A sheet without a header is only a fault if no other sheet has one, so it waits to be told. */
  private static void readSheets(
      List<Sheet> sheets, boolean from1904, Reading whole, Consumer<Reading> parts) {
    List<Reading> waiting = new ArrayList<>();
    boolean anyCases = false;
    for (Sheet sheet : sheets) {
      Reading reading = whole.ofSheet(sheet.getName());
      if (sheet.getVisibility() != SheetVisibility.VISIBLE) {
        reading.remark(Text.FORMAT.get("hidden-sheet"));
      }
      try (SheetRows rows = new SheetRows(sheet, from1904)) {
        SheetTable.read(rows, reading);
      }
      if (reading.isForeign()) {
        waiting.add(reading);
      } else {
        anyCases = true;
        parts.accept(reading);
      }
    }
    // The fault is laid on the first sheet that has anything in it.
    int blamed = 0;
    for (int i = waiting.size() - 1; i >= 0; i--) {
      blamed = waiting.get(i).headers().isEmpty() ? blamed : i;
    }
    for (int i = 0; i < waiting.size(); i++) {
      if (anyCases || i != blamed) {
        waiting.get(i).excuseIfForeign();
      }
      parts.accept(waiting.get(i));
    }
  }
}
