package dev.docket.report.xlsx;

import dev.docket.core.Messages;
import dev.docket.core.Severity;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;
import org.dhatim.fastexcel.PaperSize;
import org.dhatim.fastexcel.Position;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** What the sheets share: their colours, which are the page's, and their way of holding text. */
public final class SheetStyle {
  /** The most rows that Excel allows on a sheet. */
  public static final int MOST_ROWS = 1_048_576;

  public static final String QUIET = "586574";

  private static final int LONGEST_NAME = 31;
  private static final Pattern LIKE_AN_ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

  private SheetStyle() {}

  /** Writes a workbook, in a font that Excel and LibreOffice both have, or match exactly. */
  static void writeBook(Path path, IOConsumer<Workbook> sheets) throws IOException {
    try (OutputStream file = new BufferedOutputStream(Files.newOutputStream(path))) {
      // Closing a workbook completes it, so one that fails part-way is not closed.
      Workbook book = new Workbook(file, "docket", "1.0");
      book.setGlobalDefaultFont("Arial", 10);
      sheets.accept(book);
      book.finish();
    }
  }

  /**
   * Adds a sheet that prints one page wide.
   *
   * @param part counts the sheets of one table from 1
   * @param stamp says, at the foot of each printed page, which run it is from
   */
  public static Worksheet newSheet(Workbook book, String title, int part, String stamp) {
    String suffix = part == 1 ? "" : " (" + part + ")";
    // The library does not escape an apostrophe where it refers to a sheet by name.
    String name = Messages.excerpt(title.replace('\'', '’'), LONGEST_NAME - 1 - suffix.length());
    Worksheet sheet = book.newWorksheet(name + suffix);
    sheet.paperSize(PaperSize.A4_PAPER);
    sheet.setFitToPage(true);
    sheet.fitToWidth((short) 1);
    sheet.fitToHeight((short) 0);
    sheet.leftMargin(0.4f);
    sheet.rightMargin(0.4f);
    sheet.footer("sheetname", Position.LEFT, "Arial", 9); // The library's code for it.
    sheet.footer(stamp, Position.RIGHT, "Arial", 9);
    return sheet;
  }

  /**
   * Writes text that stays text. An inline string is never a formula, and needs no table in memory.
   * Excel would read {@code _x0041_} as "A", so its first underscore is itself escaped.
   */
  public static void text(Worksheet sheet, int row, int column, String text) {
    sheet.inlineString(
        row,
        column,
        text.contains("_x") ? LIKE_AN_ESCAPE.matcher(text).replaceAll("_x005F_") : text);
  }

  public static StyleSetter heading(StyleSetter style) {
    return style.bold().fontColor("FFFFFF").fillColor("33475B").verticalAlignment("center");
  }

  public static StyleSetter coloured(StyleSetter style, Severity severity) {
    return switch (severity) {
      case FINE -> style.fontColor("1E6B4A").fillColor("E3F2EA");
      case UNKNOWN -> style.fontColor(QUIET).fillColor("ECEFF2");
      case ATTENTION -> style.fontColor("8A4500").fillColor("FDE7C8").bold();
      case SERIOUS -> style.fontColor("A01F29").fillColor("FBD9D9").bold();
    };
  }
}
