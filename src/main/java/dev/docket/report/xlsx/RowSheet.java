package dev.docket.report.xlsx;

import dev.docket.core.Messages;
import dev.docket.core.Severity;
import java.io.DataInput;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** Streams spooled rows into a sheet under a frozen, filtered header. */
final class RowSheet {
  private static final int ROWS_IN_MEMORY = 1000;
  private static final int CHARACTERS_IN_MEMORY = 1 << 20;
  private static final int WIDEST = 56;
  private static final int WIDEST_WRAPPED = 42;
  private static final double LINE_HEIGHT = 13;

  /** The library keeps every row's height in memory, so later rows are left to the spreadsheet. */
  private static final int ROWS_WITH_HEIGHTS = 20_000;

  private static final int LONGEST_UNWRAPPED_HEADING = 9;
  private static final int FILTER_BUTTON = 4;
  private static final int MOST_DECIMALS = 10;

  /** Ends a number format with a space, or the number runs into the text in the next cell. */
  private static final String GAP = "_)";

  private final Worksheet sheet;
  private final SheetPlan plan;
  private final ColumnSizes sizes;
  private final List<Severity> unflushed = new ArrayList<>();
  private final int[] widths;
  private final int top;
  private long characters;

  private RowSheet(Worksheet sheet, SpooledSheet spool, int top) {
    this.top = top;
    this.sheet = sheet;
    this.plan = spool.plan();
    this.sizes = spool.sizes();
    this.widths = new int[plan.columns().size()];
  }

  /** Writes all the rows, on as many sheets as they need. Alarms stand above the header. */
  static void write(
      Workbook book, SpooledSheet spool, List<String> alarms, String stamp, int rowsPerSheet)
      throws IOException {
    DataInput in = spool.read();
    long left = spool.count();
    for (int part = 1; part == 1 || left > 0; part++) {
      int rows = (int) Math.min(left, rowsPerSheet - 1L - alarms.size());
      Worksheet sheet = SheetStyle.newSheet(book, spool.plan().title(), part, stamp);
      for (int row = 0; row < alarms.size(); row++) {
        SheetStyle.text(sheet, row, 0, alarms.get(row));
        int last = spool.plan().columns().size() - 1;
        SheetStyle.coloured(sheet.range(row, 0, row, last).style(), Severity.SERIOUS).set();
      }
      new RowSheet(sheet, spool, alarms.size()).fill(in, alarms.size() + rows);
      left -= rows;
    }
  }

  private void fill(DataInput in, int last) throws IOException {
    header();
    for (int row = top + 1; row <= last; row++) {
      unflushed.add(PackedRows.readSeverity(in));
      int lines = 1;
      for (int column = 0; column < plan.columns().size(); column++) {
        Object cell = PackedRows.readCell(in);
        put(row, column, cell);
        if (plan.wraps() && cell instanceof String text) {
          lines = Math.max(lines, lines(text, widths[column]));
        }
      }
      // LibreOffice does not always grow a row to fit, and would hide the end of a reason.
      if (plan.wraps() && row <= ROWS_WITH_HEIGHTS) {
        sheet.rowHeight(row, Math.min(Worksheet.MAX_ROW_HEIGHT, 4 + LINE_HEIGHT * lines));
      }
      if (row == last || unflushed.size() == ROWS_IN_MEMORY || characters > CHARACTERS_IN_MEMORY) {
        flush(row);
      }
    }
    sheet.setAutoFilter(top, 0, last, plan.columns().size() - 1);
    sheet.finish();
  }

  /**
   * Estimates the lines of a wrapped text. A width counts digits, which are wider than most
   * letters.
   */
  private static int lines(String text, int width) {
    return 1 + text.length() / width;
  }

  private void header() {
    int widest = plan.wraps() ? WIDEST_WRAPPED : WIDEST;
    int lines = 1;
    for (int column = 0; column < plan.columns().size(); column++) {
      String heading = Messages.excerpt(plan.headings().get(column), 2 * WIDEST);
      int longestWord = Stream.of(heading.split(" ")).mapToInt(String::length).max().orElse(0);
      int forHeading =
          heading.length() <= LONGEST_UNWRAPPED_HEADING
              ? heading.length()
              : Math.max(longestWord, heading.length() * 2 / 3);
      int width = Math.min(widest, Math.max(forHeading + FILTER_BUTTON, sizes.length(column) + 3));
      lines = heading.length() + FILTER_BUTTON > width ? 2 : lines;
      SheetStyle.text(sheet, top, column, heading);
      SheetStyle.heading(sheet.style(top, column)).wrapText(true).set();
      sheet.width(column, width);
      widths[column] = width;
    }
    sheet.rowHeight(top, 6 + 15.0 * lines);
    sheet.freezePane(plan.frozen(), top + 1);
    sheet.repeatRows(top);
    sheet.pageOrientation("landscape");
  }

  private void put(int row, int column, @Nullable Object cell) {
    if (cell instanceof String text) {
      SheetStyle.text(sheet, row, column, text);
      characters += text.length();
    } else if (cell instanceof Number number) {
      sheet.value(row, column, number);
    } else if (cell instanceof LocalDate date) {
      sheet.value(row, column, date);
    }
  }

  /**
   * Styles the waiting rows a column at a time, as styling single cells is slow, and writes them.
   */
  private void flush(int last) throws IOException {
    int first = last - unflushed.size() + 1;
    for (int column = 0; column < plan.columns().size(); column++) {
      if (column != plan.coloured()) {
        style(first, last, column).set();
      }
    }
    for (int from = 0, to = 1; plan.coloured() >= 0 && to <= unflushed.size(); to++) {
      if (to == unflushed.size() || unflushed.get(to) != unflushed.get(from)) {
        SheetStyle.coloured(
                style(first + from, first + to - 1, plan.coloured()), unflushed.get(from))
            .set();
        from = to;
      }
    }
    sheet.flush();
    unflushed.clear();
    characters = 0;
  }

  private StyleSetter style(int first, int last, int column) {
    StyleSetter style = sheet.range(first, column, last, column).style();
    if (plan.wraps()) {
      style.verticalAlignment("top").wrapText(true).borderStyle("thin").borderColor("DDE2E7");
    }
    int decimals = Math.min(sizes.decimals(column), MOST_DECIMALS);
    return switch (plan.columns().get(column).type()) {
      case INTEGER -> style.format("0" + GAP);
      case DECIMAL -> style.format((decimals == 0 ? "0" : "0." + "0".repeat(decimals)) + GAP);
      case DATE ->
          style.horizontalAlignment("center").format(plan.words().say("spreadsheet-date-format"));
      // The text format keeps an edited "007" as text, but shows a long text as ####.
      case TEXT -> sizes.length(column) < 256 ? style.format("@") : style;
      default -> style;
    };
  }
}
