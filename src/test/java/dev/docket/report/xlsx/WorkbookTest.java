package dev.docket.report.xlsx;

import static dev.docket.report.crates.Crates.crate;
import static dev.docket.report.crates.Crates.rejection;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Language;
import dev.docket.report.Report;
import dev.docket.report.crates.Crates;
import dev.docket.report.crates.Rehearsal;
import dev.docket.run.BuiltInReport;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbookTest {
  @TempDir Path folder;
  private Rehearsal run;
  private int rowsPerSheet = 1_048_576;

  @BeforeEach
  void prepare() {
    run = new Rehearsal(folder, new Crates());
  }

  private Map<String, List<Row>> workbook(Object... records) throws IOException {
    try (Report report = new XlsxReport(run.context(), rowsPerSheet)) {
      run.play(report, Stream.of(records));
    }
    Map<String, List<Row>> sheets = new LinkedHashMap<>();
    File file = folder.resolve("report.xlsx").toFile();
    try (ReadableWorkbook book = new ReadableWorkbook(file, new ReadingOptions(true, false))) {
      for (Sheet sheet : book.getSheets().toList()) {
        sheets.put(sheet.getName(), sheet.read());
      }
    }
    return sheets;
  }

  private Document xml(String part) throws IOException {
    try (ZipFile zip = new ZipFile(folder.resolve("report.xlsx").toFile())) {
      return Jsoup.parse(zip.getInputStream(zip.getEntry(part)), "UTF-8", "", Parser.xmlParser());
    }
  }

  private static List<String> lines(List<Row> rows) {
    return rows.stream()
        .map(
            row ->
                row.stream()
                    .filter(cell -> cell != null && !cell.getText().isEmpty())
                    .map(Cell::getText)
                    .collect(Collectors.joining("|")))
        .toList();
  }

  @Test
  void hasASummaryThenTheVerdictsTheRejectionsAndTheFiles() throws IOException {
    run.carrying(List.of("owner"), "dock");
    Map<String, List<Row>> book =
        workbook(crate(2, "a", "150", "", "Owner 1", "north"), rejection(3, "negative", "-1"));

    assertThat(book.keySet()).containsExactly("Summary", "Crates", "Rejections", "Files");
    assertThat(lines(book.get("Summary")))
        .contains("Cases|1", "A crate may weigh 100 kg.", "limit|100", "north|1|0|1|1.0")
        .contains("Below zero|1");
    assertThat(lines(book.get("Crates")))
        .containsExactly(
            "File|Line|ID|Verdict|owner|Finding|Weight|Weighed|Note|Warnings",
            "yard.csv|2|a|Too heavy|Owner 1|50 kg over|150.0|46090.0");
    assertThat(lines(book.get("Rejections")).get(1))
        .isEqualTo("yard.csv|3|r3|Below zero|kg|-1|kg is -1");
    assertThat(folder.toFile().list()).containsExactly("report.xlsx");
  }

  @Test
  void holdsRealNumbersAndDatesAndKeepsTextAsText() throws IOException {
    run.in(Language.PT_BR);
    Row row = workbook(crate(2, "007", "102.50", "=1+1\u0007")).get("Caixotes").get(1);

    assertThat(row.getCell(2).asString()).isEqualTo("007");
    assertThat(row.getCell(4).asString()).isEqualTo("2,50 kg a mais");
    assertThat(row.getCell(5).asNumber()).isEqualByComparingTo("102.5");
    assertThat(row.getCell(5).getDataFormatString()).isEqualTo("0.00_)");
    assertThat(row.getCell(6).asDate().toLocalDate()).isEqualTo(LocalDate.of(2026, 3, 9));
    assertThat(row.getCell(6).getDataFormatString()).isEqualTo("dd/mm/yyyy");
    assertThat(row.getCell(7).getType()).isEqualTo(CellType.STRING);
    assertThat(row.getCell(7).asString()).isEqualTo("=1+1?");
  }

  @Test
  void escapesTextThatExcelWouldDecode() throws IOException {
    workbook(crate(2, "_x0041_", "1", ""));

    assertThat(xml("xl/worksheets/sheet2.xml").select("c[r=C2]").text()).isEqualTo("_x005F_x0041_");
  }

  @Test
  void freezesAndFiltersTheHeaderAndColoursVerdicts() throws IOException {
    workbook(crate(2, 50), crate(3, 150), crate(4, "a long identifier, at last", "50", ""));
    Document sheet = xml("xl/worksheets/sheet2.xml");

    assertThat(sheet.select("pane[state=frozen]").attr("ySplit")).isEqualTo("1");
    assertThat(sheet.select("autoFilter").attr("ref")).isEqualTo("A1:I4");
    assertThat(Double.parseDouble(sheet.select("col[min=3]").attr("width"))).isBetween(26.0, 30.0);
    assertThat(sheet.select("oddFooter").text()).contains("&A", "Run of 2026-12-25");
    List<String> styles = sheet.select("c[r~=D[2-4]]").eachAttr("s");
    assertThat(styles.get(0)).isEqualTo(styles.get(2)).isNotEqualTo(styles.get(1));
  }

  @Test
  void givesALongReasonTheHeightToBeReadWhole() throws IOException {
    workbook(rejection(2, "negative", "-1"), rejection(3, "negative", "word ".repeat(20)));

    List<String> heights = xml("xl/worksheets/sheet2.xml").select("row").eachAttr("ht");
    assertThat(Double.parseDouble(heights.get(2)))
        .isGreaterThan(2 * Double.parseDouble(heights.get(1)));
  }

  @Test
  void continuesOnAnotherSheetPastTheRowLimit() throws IOException {
    rowsPerSheet = 1201;
    Map<String, List<Row>> book =
        workbook(IntStream.range(0, 2401).mapToObj(i -> crate(i, 50)).toArray());

    List<String> ids = new ArrayList<>();
    for (String name : List.of("Crates", "Crates (2)", "Crates (3)")) {
      assertThat(book.get(name).get(0).getCellText(2)).isEqualTo("ID");
      book.get(name).stream().skip(1).forEach(row -> ids.add(row.getCellText(2)));
    }
    assertThat(book.get("Crates")).hasSize(1201);
    assertThat(ids).isEqualTo(IntStream.range(0, 2401).mapToObj(i -> "c" + i).toList());
    assertThat(lines(book.get("Summary"))).anyMatch(line -> line.endsWith("it takes 3 sheets."));
  }

  @Test
  void cutsACellThatIsTooLongForExcelAndSaysSo() throws IOException {
    Map<String, List<Row>> book =
        workbook(crate(2, "a", "1", "x".repeat(32_767)), crate(3, "b", "1", "x".repeat(32_768)));

    assertThat(book.get("Crates").get(1).getCellText(7)).isEqualTo("x".repeat(32_767));
    assertThat(book.get("Crates").get(2).getCellText(7))
        .hasSize(32_767)
        .endsWith("x… [cut: too long for a cell]");
    assertThat(lines(book.get("Summary"))).anyMatch(line -> line.contains("1 cell was cut"));
  }

  @Test
  void opensWithAListingUnderAnyFailureAndSetsAsideWhatCanWait() throws IOException {
    run.listing(Crates.reweigh(3)).failing(Crates.WORDS.get("stalled", 9));
    Map<String, List<Row>> book = workbook();

    assertThat(book.keySet()).startsWith("To reweigh", "Can wait", "Summary");
    assertThat(lines(book.get("To reweigh")))
        .containsExactly("No crate has come for 9 days.", "When|ID", "Today|c1", "Today|c2");
    assertThat(lines(book.get("Can wait"))).endsWith("Some day|c3");
    assertThat(lines(book.get("Summary"))).containsOnlyOnce("No crate has come for 9 days.");
  }

  @Test
  void leavesNoFileBehindWhenTheRunFails() throws IOException {
    try (Report report = new BuiltInReport("xlsx").open(run.context())) {
      Report.Batch batch = report.newBatch();
      batch.reject(rejection(2, "negative", "-1"));
      batch.commit();
    }

    assertThat(folder).isEmptyDirectory();
  }
}
