package dev.docket.input.xlsx;

import dev.docket.input.files.FileContent;
import java.io.Closeable;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.FilenameUtils;

/** An open .xlsx workbook: its list of sheets, and the texts and formats that they share. */
public final class Workbook implements Closeable {
  /** A sheet, and the path of its XML in the archive. */
  public record Sheet(String name, boolean hidden, String part) {}

  private final WorkbookArchive archive;
  private final List<Sheet> sheets = new ArrayList<>();
  private final List<String> sharedTexts = new ArrayList<>();

  /** The number format of each of the cells' styles. */
  private final List<NumberFormat> formats = new ArrayList<>();

  private boolean from1904;
  private String textsPart = "";

  private Workbook(WorkbookArchive archive) {
    this.archive = archive;
  }

  /** Opens a file that starts as a ZIP archive or an old Office file does. */
  public static Workbook open(FileContent file) throws IOException, WorkbookException {
    Workbook workbook = new Workbook(WorkbookArchive.open(file));
    try {
      workbook.readParts();
      return workbook;
    } catch (IOException | XMLStreamException | RuntimeException e) {
      workbook.close();
      throw WorkbookException.damaged();
    } catch (OutOfMemoryError e) {
      workbook.sharedTexts.clear();
      workbook.close();
      throw new WorkbookException("workbook-memory");
    }
  }

  public List<Sheet> sheets() {
    return sheets;
  }

  /** Tells whether its dates count days from 1904, as on early Macs, and not from 1900. */
  public boolean countsFrom1904() {
    return from1904;
  }

  String textsPart() {
    return textsPart;
  }

  /** Returns the texts that its cells share, which in a worksheet include every key. */
  public List<String> texts() {
    return sharedTexts;
  }

  public SheetReader read(Sheet sheet) {
    LocalDate dayZero = from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
    return new SheetReader(archive, sheet.part(), new CellReader(sharedTexts, formats, dayZero));
  }

  private void readParts() throws IOException, XMLStreamException, WorkbookException {
    String main = archive.workbookPart();
    if (main.isEmpty()) {
      archive.close();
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
    if (sheets.isEmpty()) {
      throw new IOException("a workbook has a sheet");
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
}
