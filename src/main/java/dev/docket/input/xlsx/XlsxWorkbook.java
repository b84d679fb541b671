package dev.docket.input.xlsx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** An open .xlsx workbook: its list of sheets, and the texts and formats that they share. */
final class XlsxWorkbook extends Workbook {
  private final WorkbookArchive archive;
  private final List<String> sharedTexts = new ArrayList<>();

  /** The number format of each of the cells' styles. */
  private final List<NumberFormat> formats = new ArrayList<>();

  private final String textsPart;

  XlsxWorkbook(WorkbookArchive archive) throws IOException, XMLStreamException, WorkbookException {
    this.archive = archive;
    String main = archive.workbookPart();
    if (main.isEmpty()) {
      throw new WorkbookException("archive");
    }
    String folder = FilenameUtils.getPath(main);
    // Each part that the workbook links to, both by the link's id and by its type.
    Map<String, String> parts = new HashMap<>();
    try (XmlPart xml = archive.xml(folder + "_rels/" + FilenameUtils.getName(main) + ".rels")) {
      while (xml.find("Relationship", "")) {
        String target = xml.attribute("Target");
        String path = target.startsWith("/") ? target.substring(1) : folder + target;
        path = Objects.requireNonNullElse(FilenameUtils.normalize(path, true), path);
        parts.put(xml.attribute("Id"), path);
        parts.put("/" + FilenameUtils.getName(xml.attribute("Type")), path);
      }
    }
    readSheetList(main, parts);
    textsPart = parts.getOrDefault("/sharedStrings", folder + "sharedStrings.xml");
    readSharedTexts(textsPart);
    readFormats(parts.getOrDefault("/styles", folder + "styles.xml"));
  }

  String textsPart() {
    return textsPart;
  }

  @Override
  public String format() {
    return "xlsx";
  }

  @Override
  public SheetReader read(Sheet sheet) {
    return new Rows(sheet.part());
  }

  private void readSheetList(String main, Map<String, String> parts)
      throws IOException, XMLStreamException {
    try (XmlPart xml = archive.xml(main)) {
      for (String name; (name = xml.next("")) != null; ) {
        if (name.equals("workbookPr")) {
          from1904 |= List.of("1", "true").contains(xml.attribute("date1904"));
        } else if (name.equals("sheet")) {
          boolean hidden = !List.of("", "visible").contains(xml.attribute("state"));
          String part = parts.getOrDefault(xml.attribute("id"), "");
          sheets.add(new Sheet(xml.attribute("name"), hidden, part));
        }
      }
    }
  }

  private void readSharedTexts(String part) throws IOException, XMLStreamException {
    if (archive.hasOptional(part)) {
      try (XmlPart xml = archive.xml(part)) {
        while (xml.find("si", "")) {
          sharedTexts.add(xml.richText("si"));
        }
      }
    }
  }

  private void readFormats(String part) throws IOException, XMLStreamException {
    if (!archive.hasOptional(part)) {
      return;
    }
    Map<String, NumberFormat> custom = new HashMap<>();
    try (XmlPart xml = archive.xml(part)) {
      for (String name; (name = xml.next("cellXfs")) != null && !name.equals("cellXfs"); ) {
        if (name.equals("numFmt")) {
          custom.put(xml.attribute("numFmtId"), NumberFormat.of(xml.attribute("formatCode")));
        }
      }
      while (xml.find("xf", "cellXfs")) {
        String id = xml.attribute("numFmtId");
        formats.add(custom.getOrDefault(id, NumberFormat.builtIn(id)));
      }
    }
  }

  @Override
  public void close() throws IOException {
    archive.close();
  }

  private final class Rows extends SheetReader {
    private final CellReader cells = new CellReader(sharedTexts, formats, dayZero());
    private final String part;
    private @Nullable XmlPart xml;
    private int number;

    Rows(String part) {
      super(archive.mergedCells(part));
      this.part = part;
    }

    @Override
    @Nullable RowCells readRow() throws IOException, XMLStreamException, WorkbookException {
      xml = xml != null ? xml : archive.xml(part);
      if (!xml.find("row", "")) {
        return null;
      }
      String stated = xml.attribute("r");
      number = stated.isEmpty() ? number + 1 : Integer.parseInt(stated);
      RowCells row = new RowCells(number);
      for (int column = 0; xml.find("c", "row"); column++) {
        int named = CellReader.columnOf(xml.attribute("r"));
        column = named < 0 ? column : named;
        row.put(column, cells.read(xml));
      }
      return row;
    }

    @Override
    public void close() throws IOException {
      IOUtils.close(xml);
    }
  }
}
