package dev.docket.clinic.view;

import dev.docket.clinic.followup.FollowUp;
import dev.docket.clinic.followup.Line;
import dev.docket.clinic.record.RecordFault;
import dev.docket.core.Decimal;
import dev.docket.core.Messages;
import dev.docket.core.Severity;
import dev.docket.report.KeptColumns;
import dev.docket.report.RunFacts;
import dev.docket.report.Words;
import dev.docket.report.xlsx.SheetStyle;
import dev.docket.weightgain.Gestation;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** The worksheet's one sheet: today's list, with empty cells for what she learns on each call. */
final class CallSheet {
  private static final List<WorksheetColumn> COLUMNS = List.of(WorksheetColumn.values());
  private static final String TO_FILL_IN = "FFF9DB";
  private static final String LACKING = "FFE08A";
  private static final int KEY_WIDTH = 19;
  private static final int LONGEST_CELL = 2000;
  private static final int MOST_ALARMS = 3;
  private static final int BLANK_ROWS = 10;
  private static final int ROWS_IN_MEMORY = 1000;
  private static final double LINE_HEIGHT = 13;

  /** The library keeps every row's height in memory, so later rows are left to the spreadsheet. */
  private static final int ROWS_WITH_HEIGHTS = 20_000;

  private final Worksheet sheet;
  private final List<String> keyHeaders;
  private final ListWording wording;
  private final Words words;
  private final int header;
  private int row;

  CallSheet(Workbook book, List<String> keyHeaders, ListWording wording, RunFacts run) {
    this.keyHeaders = keyHeaders;
    this.wording = wording;
    this.words = wording.words();
    sheet = SheetStyle.newSheet(book, words.say("worksheet"), 1, run.stamp());
    title(words.say("worksheet-title", wording.asOf())).bold().fontSize(13).set();
    sheet.rowHeight(0, 22);
    title(words.say("worksheet-help")).fontColor(SheetStyle.QUIET).set();
    run.failures().stream()
        .limit(MOST_ALARMS)
        .forEach(alarm -> SheetStyle.coloured(title(alarm), Severity.SERIOUS).set());
    header = row;
    headers();
  }

  /** Adds a patient. Those past Excel's last row are left out, and they are the least urgent. */
  void add(PatientLine line) {
    if (row + 1 + BLANK_ROWS == SheetStyle.MOST_ROWS) {
      return;
    }
    row++;
    int lines = 2;
    for (WorksheetColumn column : COLUMNS) {
      List<String> paragraphs =
          prose(column, line)
              .filter(text -> !text.isEmpty())
              .map(text -> words.of(text, LONGEST_CELL))
              .toList();
      if (!paragraphs.isEmpty()) {
        SheetStyle.text(
            sheet,
            row,
            column.place(),
            Messages.excerpt(String.join("\n", paragraphs), LONGEST_CELL));
      }
      lines =
          Math.max(
              lines,
              paragraphs.stream().mapToInt(text -> 1 + text.length() / column.width()).sum());
      style(column, line).set();
    }
    sheet.value(row, WorksheetColumn.LIST_DATE.place(), wording.asOf());
    weighingToCheck(line.row());
    for (int i = 0; i < keyHeaders.size(); i++) {
      SheetStyle.text(
          sheet,
          row,
          COLUMNS.size() + i,
          line.row().keyColumns().getOrDefault(keyHeaders.get(i), ""));
      cell(COLUMNS.size() + i).format("@").fontColor(SheetStyle.QUIET).set();
    }
    if (row <= ROWS_WITH_HEIGHTS) {
      sheet.rowHeight(row, Math.min(Worksheet.MAX_ROW_HEIGHT, 6 + LINE_HEIGHT * lines));
    }
    if (row % ROWS_IN_MEMORY == 0) {
      Uncheck.run(sheet::flush);
    }
  }

  void finish() throws IOException {
    for (int i = 0; i < BLANK_ROWS; i++) {
      addBlank();
    }
    for (WorksheetColumn column : COLUMNS) {
      WorksheetChecks.apply(
          column,
          sheet.range(header + 1, column.place(), row, column.place()),
          wording.asOf(),
          words);
    }
    sheet.setAutoFilter(header, 0, row, COLUMNS.size() + keyHeaders.size() - 1);
    sheet.finish();
  }

  private StyleSetter title(String text) {
    SheetStyle.text(sheet, row, 0, text);
    row++;
    return sheet.range(row - 1, 0, row - 1, COLUMNS.size() - 1).style();
  }

  private void headers() {
    for (WorksheetColumn column : COLUMNS) {
      header(column.place(), column.say("header", words), column.width());
    }
    for (int i = 0; i < keyHeaders.size(); i++) {
      header(COLUMNS.size() + i, keyHeaders.get(i), KEY_WIDTH);
    }
    sheet.rowHeight(header, 34);
    sheet.freezePane(1, header + 1);
    sheet.repeatRows(header);
    sheet.pageOrientation("landscape");
  }

  private void header(int place, String text, int width) {
    SheetStyle.text(sheet, header, place, text);
    SheetStyle.heading(sheet.style(header, place)).wrapText(true).set();
    sheet.width(place, width);
  }

  /** Returns the paragraphs of a cell that docket fills. */
  private static Stream<String> prose(WorksheetColumn column, PatientLine line) {
    return switch (column) {
      case WHO -> Stream.of(line.title());
      case REACH_HER ->
          Stream.concat(
              line.details().stream().map(KeptColumns.Value::labelled),
              line.ids().stream()
                  .filter(id -> !line.kindOf(id).isEmpty())
                  .map(id -> line.kindOf(id) + ": " + id));
      case PRIORITY -> Stream.of(line.priority(), line.change());
      case WHY ->
          Stream.of(
              String.join(" ", line.reasons()),
              line.yearsOld(),
              line.bloodPressure(),
              line.weights(),
              line.lastContact(),
              line.nextStep());
      case UNIT -> Stream.of(line.row().group());
      default -> Stream.empty();
    };
  }

  /** It is her latest weighing, unless she is listed for one that was rejected. */
  private void weighingToCheck(FollowUp patient) {
    if (patient.line().reasons().get(0).code().equals("rejected-record")) {
      RecordFault fault = patient.standing().timeline().openRejections().get(0).facts().fault();
      if (fault != null && fault.isWeighing()) {
        weighingToCheck(fault.date(), fault.kg());
        return;
      }
    }
    Line.Latest latest = patient.line().latest();
    if (latest != null) {
      weighingToCheck(latest.date(), latest.kg());
    }
  }

  private void weighingToCheck(@Nullable LocalDate date, @Nullable Decimal kg) {
    if (date != null) {
      sheet.value(row, WorksheetColumn.CHECKED_DATE.place(), date);
    }
    if (kg != null) {
      sheet.value(row, WorksheetColumn.CHECKED_KG.place(), kg.round(2).toDouble());
    }
  }

  /** Adds a row for a woman who is not listed, whose key the nurse types. */
  private void addBlank() {
    row++;
    COLUMNS.forEach(column -> style(column).set());
    SheetStyle.text(sheet, row, 0, words.say("someone-else"));
    sheet.value(row, WorksheetColumn.LIST_DATE.place(), wording.asOf());
    for (int i = 0; i < keyHeaders.size(); i++) {
      cell(COLUMNS.size() + i).format("@").fillColor(LACKING).set();
    }
    sheet.rowHeight(row, 6 + LINE_HEIGHT * 2);
  }

  private StyleSetter style(WorksheetColumn column) {
    StyleSetter style = cell(column.place());
    switch (column.content()) {
      case PAST_DATE, COMING_DATE, LIST_DATE ->
          style.format(words.say("spreadsheet-date-format")).horizontalAlignment("center");
      // A note that starts with "=" or "-" must not become a formula.
      case NOTE -> style.format("@");
      default -> {}
    }
    return column.isToFillIn() ? style.fillColor(TO_FILL_IN) : style;
  }

  private StyleSetter style(WorksheetColumn column, PatientLine line) {
    StyleSetter style = style(column);
    return switch (column) {
      case WHO -> style.bold();
      case PRIORITY -> SheetStyle.coloured(style, line.row().severity());
      case PRE_WEIGHT -> line.row().line().lacksPreWeight() ? style.fillColor(LACKING) : style;
      case HEIGHT -> line.row().line().lacksHeight() ? style.fillColor(LACKING) : style;
      case LMP ->
          line.row().line().dayNow() == Gestation.UNKNOWN ? style.fillColor(LACKING) : style;
      default -> style;
    };
  }

  private StyleSetter cell(int place) {
    return sheet
        .style(row, place)
        .verticalAlignment("top")
        .wrapText(true)
        .borderStyle("thin")
        .borderColor("C9D0D7");
  }
}
