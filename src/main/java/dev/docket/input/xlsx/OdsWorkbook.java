package dev.docket.input.xlsx;

import dev.docket.input.rows.Limits;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * An open .ods workbook. All its sheets are in one XML file, which is streamed twice: once to list
 * and measure them, and once for their rows.
 */
final class OdsWorkbook extends Workbook {
  static final String CONTENT = "content.xml";

  private final WorkbookArchive archive;
  private final OdsStyles styles = new OdsStyles();
  private final XmlPart content;

  OdsWorkbook(WorkbookArchive archive) throws IOException, XMLStreamException, WorkbookException {
    this.archive = archive;
    for (String part : List.of("META-INF/manifest.xml", "styles.xml", CONTENT)) {
      if (archive.hasOptional(part)) {
        try (XmlPart xml = archive.xml(part)) {
          survey(xml);
        }
      }
    }
    this.content = archive.xml(CONTENT);
  }

  private void survey(XmlPart xml) throws XMLStreamException, WorkbookException {
    for (String element; (element = xml.next("")) != null; ) {
      switch (element) {
        case "encryption-data" -> throw new WorkbookException("protected-workbook");
        case "body" -> {
          if (!"spreadsheet".equals(xml.next(""))) {
            throw new WorkbookException("archive");
          }
        }
        case "null-date" -> from1904 = xml.attribute("date-value").startsWith("1904");
        case "table" -> surveySheet(xml);
        default -> styles.note(element, xml);
      }
    }
  }

  private void surveySheet(XmlPart xml) throws XMLStreamException, WorkbookException {
    String name = xml.attribute("name");
    // The cells that formulas took from other files are kept in sheets with no name or such a one.
    if (!name.matches("|'.*'#.*")) {
      sheets.add(new Sheet(name, styles.hides(xml.attribute("style-name")), ""));
    }
    Rows rows = new Rows(xml, null, new MergedCells());
    while (rows.readRun()) {
      // Repeats unpack as the archive does: a few bytes may stand for a million rows.
      archive.spend(
          rows.run.cells.isEmpty() ? 0 : rows.repeats * (rows.run.length + rows.run.cells.size()));
    }
  }

  @Override
  public String format() {
    return "ods";
  }

  @Override
  public SheetReader read(Sheet sheet) {
    return new Rows(content, sheet.name(), new MergedCells());
  }

  private Cell readCell(XmlPart xml, String element, String inheritedStyle)
      throws XMLStreamException, WorkbookException {
    String type = xml.has("value-type", "error") ? "string" : xml.attribute("value-type");
    String formula = xml.attribute("formula");
    String style = xml.attribute("style-name");
    Cell value =
        switch (type) {
          case "float", "percentage", "currency" ->
              styles
                  .format(style.isEmpty() ? inheritedStyle : style)
                  .show(xml.attribute("value"), dayZero());
          case "date" -> new Cell(day(xml.attribute("date-value")), Cell.Kind.DATE);
          case "time" -> {
            double days =
                Duration.parse(xml.attribute("time-value")).toSeconds()
                    / (double) NumberFormat.SECONDS_A_DAY;
            yield NumberFormat.DATE.show(Double.toString(days), dayZero());
          }
          case "boolean" -> new Cell(xml.attribute("boolean-value"), Cell.Kind.PLAIN);
          default -> new Cell(xml.attribute("string-value"), Cell.Kind.PLAIN);
        };
    StringBuilder text = new StringBuilder();
    int paragraphs = 0;
    for (String child; (child = xml.next(element)) != null; ) {
      if (child.equals("p") && value.text().isEmpty()) {
        xml.paragraph(text.append(paragraphs++ > 0 ? "\n" : ""));
      } else {
        xml.skip(); // A comment, a drawing, or the value as it is shown.
      }
    }
    if (type.isEmpty() && paragraphs == 0 && !formula.isEmpty()) {
      return new Cell(formula.replaceFirst("^\\w+:", ""), Cell.Kind.UNCALCULATED);
    }
    return paragraphs == 0 ? value : new Cell(text.toString(), Cell.Kind.PLAIN);
  }

  /** A spreadsheet shows the time to the second, so 23:59:59.9 is the next day. */
  private static String day(String date) {
    return date.contains("T23:59:59.")
        ? LocalDateTime.parse(date).plus(Duration.ofMillis(500)).toLocalDate().toString()
        : StringUtils.substringBefore(date, 'T');
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(content, archive);
  }

  /** A sheet stores a run of equal rows, or of equal cells, once, with their number. */
  private final class Rows extends SheetReader {
    private final XmlPart xml;
    private final MergedCells merges;

    /** The style of the cells that name none, by the first column that it holds for. */
    private final NavigableMap<Integer, String> columnStyles = new TreeMap<>(Map.of(0, ""));

    /** The sheet's name, until its start has been found. */
    private @Nullable String sought;

    private int columns;
    private RowCells run = new RowCells(1);
    private int repeats;
    private int given;
    private boolean ended;

    Rows(XmlPart xml, @Nullable String sought, MergedCells merges) {
      super(merges);
      this.xml = xml;
      this.sought = sought;
      this.merges = merges;
    }

    @Override
    @Nullable RowCells readRow() throws XMLStreamException, WorkbookException {
      while (sought != null && xml.find("table", "")) {
        sought = xml.has("name", sought) ? null : sought;
      }
      while (given == repeats || run.cells.isEmpty()) {
        if (!readRun()) {
          return null;
        }
      }
      RowCells row = new RowCells(run.number + given++);
      row.cells.addAll(run.cells);
      return row;
    }

    boolean readRun() throws XMLStreamException, WorkbookException {
      for (String element; !ended && (element = xml.next("table")) != null; ) {
        if (element.equals("table-row")) {
          run = new RowCells(Math.addExact(run.number, repeats));
          repeats = xml.count("number-rows-repeated");
          given = 0;
          readCells(xml.attribute("default-cell-style-name"));
          return true;
        } else if (element.equals("table-column") && columns < Limits.COLUMNS) {
          columnStyles.put(columns, xml.attribute("default-cell-style-name"));
          columns = Math.addExact(columns, xml.count("number-columns-repeated"));
        } else if (element.equals("shapes")) {
          xml.skip();
        }
      }
      ended = true;
      return false;
    }

    private void readCells(String rowStyle) throws XMLStreamException, WorkbookException {
      int column = 0;
      for (String element; (element = xml.next("table-row")) != null; ) {
        int end = Math.addExact(column, xml.count("number-columns-repeated"));
        merges.add(
            column,
            column + xml.count("number-columns-spanned") - 1,
            run.number,
            run.number + xml.count("number-rows-spanned") - 1);
        String style = rowStyle.isEmpty() ? columnStyles.floorEntry(column).getValue() : rowStyle;
        Cell cell = readCell(xml, element, style);
        for (; column < end && !cell.isBlank(); column++) {
          run.put(column, cell);
        }
        column = end;
      }
    }
  }
}
