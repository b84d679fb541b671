package dev.docket.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes workbooks from their XML, to hold what no spreadsheet would save on request. */
public final class Books {
  private static final String OFFICE =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

  private Books() {}

  /** Returns a row of texts. One that starts with {@code <} is a cell's XML as it stands. */
  public static String row(int number, String... cells) {
    StringBuilder row = new StringBuilder("<row r=\"" + number + "\">");
    for (String cell : cells) {
      row.append(
          cell.startsWith("<") ? cell : "<c t=\"inlineStr\"><is><t>" + cell + "</t></is></c>");
    }
    return row + "</row>";
  }

  public static String number(String stored) {
    return "<c><v>" + stored + "</v></c>";
  }

  /** Returns a workbook with these rows on each sheet. The sheets are S1, S2 and so on. */
  public static byte[] of(String... sheets) {
    return with("", sheets);
  }

  /** Returns a workbook with these properties, in which style 1 is a date. */
  static byte[] with(String properties, String... sheets) {
    return zip(parts(properties, sheets));
  }

  /** Returns the XML of such a workbook by the path of each part, to be changed and zipped. */
  static Map<String, String> parts(String properties, String... sheets) {
    Map<String, String> parts = new LinkedHashMap<>();
    StringBuilder list = new StringBuilder();
    StringBuilder links = new StringBuilder();
    for (int i = 1; i <= sheets.length; i++) {
      list.append("<sheet name=\"S#\" sheetId=\"#\" r:id=\"s#\"/>".replace("#", "" + i));
      links.append(
          "<Relationship Id=\"s#\" Target=\"worksheets/sheet#.xml\"/>".replace("#", "" + i));
      parts.put(
          "xl/worksheets/sheet" + i + ".xml",
          "<worksheet><sheetData>" + sheets[i - 1] + "</sheetData></worksheet>");
    }
    String type =
        "<Override PartName=\"/xl/%s.xml\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml\"/>";
    parts.put(
        "[Content_Types].xml",
        "<Types>"
            + type.formatted("workbook", "sheet.main")
            + type.formatted("styles", "styles")
            + "</Types>");
    parts.put(
        "xl/workbook.xml",
        "<workbook xmlns:r=\""
            + OFFICE
            + "\"><workbookPr "
            + properties
            + "/><sheets>"
            + list
            + "</sheets></workbook>");
    parts.put(
        "_rels/.rels",
        "<Relationships><Relationship Type=\""
            + OFFICE
            + "/officeDocument\" Target=\"xl/workbook.xml\"/></Relationships>");
    parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
    parts.put(
        "xl/styles.xml",
        "<styleSheet><cellXfs><xf numFmtId=\"0\"/><xf numFmtId=\"14\"/></cellXfs></styleSheet>");
    return parts;
  }

  static byte[] zip(Map<String, String> parts) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
