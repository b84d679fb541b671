package dev.docket.input;

import static dev.docket.input.Books.number;
import static dev.docket.input.Books.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.lightsout.LightsOutEvaluator;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files among this package's resources were saved by LibreOffice Calc. */
class WorkbooksTest {
  private static final String HEADER = row(1, "id", "height", "weight", "lmp");

  private Desk desk;

  @BeforeEach
  void open(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  private static byte[] saved(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(WorkbooksTest.class.getResourceAsStream(name))) {
      return in.readAllBytes();
    }
  }

  private Seen read(byte[] workbook) {
    return desk.write("w.xlsx", workbook).read("w.xlsx");
  }

  @ParameterizedTest
  @CsvSource({"visits.xlsx", "visits.ods", "visits.xls"})
  void everySheetWithAHeaderIsReadAsItIsShown(String name) throws IOException {
    desk.set("dateOrder", "dmy");
    Seen seen = read(saved(name));
    assertThat(seen.records)
        .containsExactly(
            "4 007 1.65 m 70.5 2026-03-04 João",
            "6 1E5 1.65 m 60 2026-03-09",
            // In .xls, LibreOffice saved 0 as the result of ="a"&"b".
            name.endsWith(".xls")
                ? "7 !uncalculated note"
                : "7 700001234567890 1.62 m 150 lb 2026-03-25 ab",
            "8 !not-a-number weight_kg",
            "9 !not-a-number weight_kg",
            "10 ~skip-total",
            "2 ~skip-units",
            "3  170 cm 61 kg");
    assertThat(seen.cases.get(0).origin().file()).isEqualTo("w.xlsx#Março");
    assertThat(seen.statuses())
        .containsExactly(
            "w.xlsx#Março read",
            "w.xlsx#Abril read",
            "w.xlsx#Capa skipped no-cases",
            "w.xlsx#Vazia skipped no-cases");
  }

  @Test
  void aJobMayNameOneSheet() throws IOException {
    desk.set("sheet", "abril");
    assertThat(read(saved("visits.xlsx")).statuses()).containsExactly("w.xlsx#Abril read");
    desk.set("sheet", "Marso");
    assertThat(read(saved("visits.xlsx")).file().remarks().get(0).toString()).contains("Março");
  }

  @Test
  void gridsAreReadFromCellsAndFromRowsThatLostTheirZeros() throws IOException {
    desk.evaluator("puzzle");
    assertThat(read(saved("grids.xlsx")).records)
        .containsExactly("2  011/100", "5  10/01", "2 !grid-size-needed board");
    desk.set("gridSize", "2x4");
    assertThat(read(saved("grids.xlsx")).records).endsWith("2 a 0011/1001");
  }

  @Test
  void aNumberHasTheFifteenDigitsThatASpreadsheetKeeps() {
    String rows =
        row(2, number("12"), number("1.6499999999999999"), number("7.0500000000000007E+1"))
            + row(3, number("1234567890123450"), "2", "60")
            + row(4, number("1234567890123456"), "2", "60");
    assertThat(read(Books.of(HEADER + rows)).records)
        .containsExactly(
            "2 12 1.65 70.5", "3 1.23456789012345E+15 2 60", "4 1234567890123456 2 60");
  }

  @Test
  void aGridsRowThatLostItsLastDigitsIsRejected() {
    desk.evaluator("puzzle").set("gridSize", "1x16");
    assertThat(read(Books.of(row(1, "row1") + row(2, number("1111111111111110")))).cases).isEmpty();
  }

  @Test
  void datesMayCountFrom1904OrBeInIsoForm() {
    String counted = HEADER + row(2, "a", "2", "60", "<c s=\"1\"><v>365</v></c>");
    assertThat(read(Books.with("date1904=\"1\"", counted)).records)
        .containsExactly("2 a 2 60 1904-12-31");
    String iso =
        HEADER + row(2, "t=\"d\"", "2", "60", "<c t=\"d\"><v>2026-03-04T23:00:00.000Z</v></c>");
    assertThat(read(Books.of(iso)).records).containsExactly("2 t=\"d\" 2 60 2026-03-04");
  }

  @Test
  void aMomentBeforeMidnightIsTheDayThatTheSpreadsheetShows() {
    String rows =
        HEADER
            + row(2, "a", "2", "60", "<c s=\"1\"><v>46118.9999999999</v></c>")
            + row(3, "b", "2", "60", "<c s=\"1\"><v>46118.9999</v></c>");
    assertThat(read(Books.of(rows)).records)
        .containsExactly("2 a 2 60 2026-04-07", "3 b 2 60 2026-04-06");
  }

  @Test
  void theMainPartIsTheOneThatThePackageNames() {
    Map<String, String> parts = new LinkedHashMap<>();
    Books.parts("", HEADER + row(2, "a", "2", "60"))
        .forEach(
            (name, xml) ->
                parts.put(
                    name.replace("workbook.xml", "book.xml"),
                    xml.replace("workbook.xml", "book.xml")));
    assertThat(read(Books.zip(parts)).records).containsExactly("2 a 2 60");
  }

  @Test
  void aFormulaThatWasNeverCalculatedIsNoEmptyCell() {
    assertThat(read(Books.of(HEADER + row(2, "a", "2", "60", "<c><f>TODAY()</f></c>"))).records)
        .containsExactly("2 !not-a-date lmp");
  }

  @Test
  void aFormulaWithNoResultRejectsItsRecordInAFieldOfAnyType() {
    String header = row(1, "id", "height", "weight", "note", "remark");
    String unsaved = "<c><f>A1</f><v></v></c>";
    String emptyText = "<c t=\"str\"><f>\"\"</f><v></v></c>";
    String rows =
        row(2, "a", "2", "60", unsaved)
            + row(3, unsaved, "2", "60")
            + row(4, "c", "2", "60", emptyText)
            + row(5, "d", "2", "60", "", unsaved);
    assertThat(read(Books.of(header + rows)).records)
        .containsExactly("2 !uncalculated note", "3 !uncalculated id", "4 c 2 60", "5 d 2 60");
  }

  @Test
  void anArrayFormulaGivesTheSavedResultOfEachOfItsCells() {
    String first = "<c><f t=\"array\" ref=\"C2:C3\">X2:X3</f><v>60</v></c>";
    assertThat(
            read(Books.of(HEADER + row(2, "a", "2", first) + row(3, "b", "2", number("61"))))
                .records)
        .containsExactly("2 a 2 60", "3 b 2 61");
  }

  @Test
  void aDateCellAmongDayFirstTextsIsRejectedIfItCanBeReadBothWays() {
    String fourthOfJune = "<c s=\"1\"><v>46177</v></c>";
    String cells = HEADER + row(2, "a", "2", "60", fourthOfJune);
    assertThat(read(Books.of(cells)).records).containsExactly("2 a 2 60 2026-06-04");

    String texts = HEADER + row(2, "b", "2", "60", "13/04/2026");
    assertThat(read(Books.of(texts, cells)).rejections).as("on another sheet").isEmpty();

    byte[] mixed = Books.of(cells + row(3, "b", "2", "60", "13/04/2026"));
    assertThat(read(mixed).records).containsExactly("2 !swapped-date lmp", "3 b 2 60 2026-04-13");
    desk.set("dateOrder", "dmy");
    assertThat(read(mixed).records).startsWith("2 a 2 60 2026-06-04");
  }

  @Test
  void aWorkbookNeedsNoStylesAndNoRowNumbersAndMayBeStrict() {
    String rows = (HEADER + row(2, "a", number("2"), number("60"))).replaceAll(" r=\"\\d\"", "");
    Map<String, String> parts = Books.parts("", rows);
    parts.remove("xl/styles.xml");
    parts.replaceAll(
        (name, xml) ->
            xml.replace("schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml")
                .replace("<worksheet>", "<worksheet xmlns=\"http://purl.oclc.org/ooxml/main\">"));
    assertThat(read(Books.zip(parts)).records).containsExactly("2 a 2 60");
  }

  @Test
  void escapedCharactersAreDecodedAndPronunciationGuidesLeftOut() {
    String runs =
        "<c t=\"inlineStr\"><is><r><t>a</t></r><r><t>b</t></r><rPh><t>c</t></rPh></is></c>";
    String rows = row(2, "p_x005F_x000D_", "2_x000D_", "60") + row(3, runs, "2", "60");
    assertThat(read(Books.of(HEADER + rows)).records)
        .containsExactly("2 p_x000D_ 2 60", "3 ab 2 60");
  }

  @ParameterizedTest
  @CsvSource({"&quot;H-&quot;000,H-007", "\\H\\-000,H-007", "&quot;UBS &quot;0,UBS 7", "000,007"})
  void aFormatsPrefixIsPartOfAnIdButNotOfAValue(String format, String id) {
    String seven = "<c s=\"1\"><v>7</v></c>";
    Map<String, String> parts = Books.parts("", HEADER + row(2, seven, "2", seven));
    parts.put(
        "xl/styles.xml",
        "<styleSheet><numFmts><numFmt numFmtId=\"164\" formatCode=\"%s\"/></numFmts>"
                .formatted(format)
            + "<cellXfs><xf numFmtId=\"0\"/><xf numFmtId=\"164\"/></cellXfs></styleSheet>");
    assertThat(read(Books.zip(parts)).records).containsExactly("2 " + id + " 2 7");
  }

  @Test
  void aMergedCellHoldsForAllItsRows() {
    String rows = row(2, "a", "2", "60") + row(3, "", "", "62") + row(4, "", "", "64");
    assertThat(read(merged(HEADER + rows, "A2:A3", "B2:B3")).records)
        .containsExactly("2 a 2 60", "3 a 2 62", "4 !missing-field height_m");
  }

  @Test
  void aHeaderMayHaveMergedCells() {
    String rows =
        row(1, "id", "Medidas", "", "IG")
            + row(2, "", "Altura", "Peso")
            + row(3, "a", "2", "60", "20");
    assertThat(read(merged(rows, "A1:A2", "B1:C1", "D1:D2")).records)
        .containsExactly("3 a 2 60 20");
  }

  private static byte[] merged(String rows, String... ranges) {
    StringBuilder list = new StringBuilder("</sheetData><mergeCells>");
    for (String range : ranges) {
      list.append("<mergeCell ref=\"").append(range).append("\"/>");
    }
    Map<String, String> parts = Books.parts("", rows);
    parts.replaceAll((name, xml) -> xml.replace("</sheetData>", list + "</mergeCells>"));
    return Books.zip(parts);
  }

  @Test
  void aWorkbookMayComeOnStandardInput() {
    byte[] book =
        Books.of(
            HEADER + row(2, "a", "2", "60", "03/04/2026") + row(3, "b", "2", "60", "25/04/2026"));
    assertThat(desk.stdin(book).read("-").records).startsWith("2 a 2 60 2026-04-03");
  }

  @Test
  void aSideSheetWithOneColumnThatOnlyResemblesAFieldIsSkipped() {
    desk.evaluators(new LightsOutEvaluator());
    String boards = row(1, "board") + row(2, "10/01");
    String scores = row(1, "Player", "Grid") + row(2, "Ana", "large");
    assertThat(read(Books.of(boards, scores)).statuses())
        .containsExactly("w.xlsx#S1 read", "w.xlsx#S2 skipped no-cases");
  }

  @Test
  void aWorkbookWithNoHeaderIsRefusedForTheSheetThatHasSomething() {
    assertThat(read(Books.of("", row(1, "ALT", "MASSA"))).statuses())
        .containsExactly("w.xlsx#S1 skipped no-cases", "w.xlsx#S2 refused no-header");
  }

  @Test
  void aSheetThatBreaksOffKeepsItsFirstRowsAndTheNextSheetIsRead() {
    String whole = HEADER + row(2, "a", "2", "60");
    Seen seen = read(Books.of(whole + "<row r=\"3\"><c><v>1</c>", whole));
    assertThat(seen.records).containsExactly("2 a 2 60", "2 a 2 60");
    assertThat(seen.statuses())
        .containsExactly("w.xlsx#S1 incomplete damaged-workbook", "w.xlsx#S2 read");
  }

  @Test
  void whatIsNoReadableWorkbookSaysWhatItIs() throws IOException {
    // A protected .xlsx workbook is an old Office file, with a stream of this name.
    desk.write("a.xls", officeFile("WordDocument"))
        .write("b.xlsx", officeFile("EncryptedPackage"))
        .write("c.ods", Books.zip(Map.of("content.xml", "<d><body><text/></body></d>")))
        .write("d.xlsx", Books.zip(Map.of("visits.csv", "")))
        .write("e.xlsx", Arrays.copyOf(saved("visits.xlsx"), 4000));
    assertThat(desk.read(".").statuses())
        .containsExactly(
            "a.xls refused archive",
            "b.xlsx refused protected-workbook",
            "c.ods refused archive",
            "d.xlsx refused archive",
            "e.xlsx refused damaged-workbook");
  }

  private static byte[] officeFile(String stream) throws IOException {
    try (POIFSFileSystem file = new POIFSFileSystem()) {
      file.createDocument(new ByteArrayInputStream(new byte[8]), stream);
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      file.writeFilesystem(bytes);
      return bytes.toByteArray();
    }
  }

  private static byte[] ods(String rows) {
    String header = cell("", "id") + cell("", "height") + cell("", "weight");
    String sheet = "<table name='S'><table-row>" + header + "</table-row>" + rows + "</table>";
    return Books.zip(
        Map.of("content.xml", "<d><body><spreadsheet>" + sheet + "</spreadsheet></body></d>"));
  }

  private static String cell(String attributes, String text) {
    return "<table-cell " + attributes + "><p>" + text + "</p></table-cell>";
  }

  @Test
  void anOdsSheetKeepsItsRowNumbersThroughRepeatsAndMerges() {
    String twos = cell("number-columns-repeated='2' value-type='float' value='2'", "2,0");
    String rows =
        """
        <table-row number-rows-repeated='1000000'><table-cell number-columns-repeated='16384'/></table-row>
        <table-row><table-cell number-rows-spanned='3'>
          <annotation><p>a comment</p></annotation><p>a<s/><span>b</span></p>
        </table-cell>%s</table-row>
        <table-row number-rows-repeated='2'><covered-table-cell/>%s</table-row>
        """
            .formatted(twos, twos);
    assertThat(read(ods(rows)).records)
        .containsExactly("1000002 a b 2 2", "1000003 a b 2 2", "1000004 a b 2 2");
  }

  @Test
  void repeatsCountTowardsWhatAnOdsWorkbookUnpacksTo() {
    String rows =
        "<table-row number-rows-repeated='1000000'>"
            + cell("number-columns-repeated='999'", "1")
            + "</table-row>";
    assertThat(read(ods(rows)).statuses()).containsExactly("w.xlsx refused workbook-ratio");
  }

  @Test
  void aTagWithTooManyAttributesIsRefused() {
    String attributes =
        IntStream.range(0, 201).mapToObj(i -> " a" + i + "='>'").collect(Collectors.joining());
    for (byte[] book :
        List.of(Books.of("<row" + attributes + "/>"), ods("<table-row" + attributes + "/>"))) {
      assertThat(read(book).statuses()).containsExactly("w.xlsx refused workbook-attributes");
    }
    assertThat(read(Books.of(HEADER + row(2, "a", "2", "60", "", "='x'".repeat(300)))).statuses())
        .containsExactly("w.xlsx#S1 read");
  }

  @ParameterizedTest
  @CsvSource({"visits.xlsx", "visits.ods"})
  void aDamagedByteNeverChangesARecordInSilence(String name) throws IOException {
    byte[] whole = saved(name);
    List<String> records = read(whole).records;
    Random random = new Random(4);
    for (int i = 0; i < 150; i++) {
      byte[] damaged = whole.clone();
      int at = random.nextInt(whole.length);
      damaged[at] = (byte) (damaged[at] ^ 1 << random.nextInt(8));
      Seen seen = desk.write("w.xlsx", damaged).readIn(1 << 17, "w.xlsx");
      if (seen.files.stream().noneMatch(file -> file.status().isFault())) {
        assertThat(seen.records).as("byte " + at).isEqualTo(records);
      }
    }
  }
}
