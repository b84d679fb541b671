package dev.docket.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DelimitedTextTest {
  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final String HEADER = "id,height,weight\n";

  private Desk desk;

  @BeforeEach
  void open(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {",", ";", "\t", "|"})
  void everySeparatorAndLineEndingGivesTheSameRecords(String separator) {
    for (String ending : List.of("\n", "\r\n", "\r")) {
      String text = (HEADER + "a,1.62,70.5\n\nb,1.7,60").replace(",", separator);
      assertThat(desk.csv(text.replace("\n", ending)).records)
          .containsExactly("2 a 1.62 70.5", "4 b 1.7 60");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,false",
    "UTF-8,true",
    "UTF-16LE,true",
    "UTF-16BE,true",
    "UTF-32LE,true",
    "windows-1252,false"
  })
  void everyEncodingGivesTheRightLetters(String encoding, boolean mark) {
    String text = (mark ? "\uFEFF" : "") + "id;altura;peso\nJoão “Zé”;1,62;70,5\n";
    Seen seen = desk.csv(text.getBytes(Charset.forName(encoding)));
    assertThat(seen.records).containsExactly("2 João “Zé” 1.62 70.5");
    assertThat(seen.file().detected()).containsEntry("encoding", encoding);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252"})
  void theFirstAccentMayComeLate(String encoding) {
    String text = HEADER + "a,1.6,60\n".repeat(20_000) + "João,1.6,60\n";
    Seen seen = desk.write("f.csv", text.getBytes(Charset.forName(encoding))).readIn(4096, "f.csv");
    assertThat(seen.records).hasSize(20_001).endsWith("20002 João 1.6 60");
  }

  @Test
  void bytesOfAnotherEncodingRejectOnlyTheirRecord() {
    String utf8 = new String("João".getBytes(UTF_8), WINDOWS);
    String text = HEADER + "João,1.6,60\n" + utf8 + ",1.6,60\nc,1.6,60\n";
    assertThat(desk.csv(text.getBytes(WINDOWS)).records)
        .containsExactly("2 João 1.6 60", "3 !bad-encoding", "4 c 1.6 60");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
  void utf16WithNoMarkNeedsTheJobToNameIt(String encoding) {
    byte[] text = (HEADER + "João,1.6,60\n").getBytes(Charset.forName(encoding));
    assertThat(desk.csv(text).statuses()).singleElement().asString().endsWith("binary-file");
    assertThat(desk.set("encoding", encoding).csv(text).records).containsExactly("2 João 1.6 60");
  }

  @Test
  void theOnlyAccentMayBeTheLastByte() {
    assertThat(desk.csv("height,weight,id\n1.6,60,José".getBytes(WINDOWS)).records)
        .containsExactly("2 José 1.6 60");
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,9002 João 1.6 60", "windows-1252,9002 !bad-encoding"})
  void anAccentBeyondTheSampleIsNeverGarbled(String encoding, String last) {
    String text = HEADER + ("a,1.6,60" + " ".repeat(1000) + "\n").repeat(9000) + "João,1.6,60\n";
    assertThat(desk.csv(text.getBytes(Charset.forName(encoding))).records).endsWith(last);
  }

  @Test
  void aJobOverridesEachPartOfDetection() {
    byte[] text =
        "id:height:weight\nid:weight:height\nJoão:60:1.6\n".getBytes(Charset.forName("IBM850"));
    Seen seen =
        desk.set("encoding", "cp850").set("separator", ":").set("headerLine", "2").csv(text);
    assertThat(seen.records).containsExactly("3 João 1.6 60");
  }

  @Test
  void excelsHintNamesTheSeparator() {
    assertThat(desk.csv("sep=:\nid:height:weight\na:1,6:60\n").records)
        .containsExactly("3 a 1.6 60");
  }

  @Test
  void titleLinesAreSkippedAndWhatWasDetectedIsReported() {
    String titles = "e-SUS \"APS\nIdade;Todas\nPeso\n;;;\n" + "Filtro;um, dois\n".repeat(21);
    Seen seen =
        desk.csv(
            (titles + "Prontuário;Altura (cm);PESO_ATUAL;DUM\n7;162;70,5;03/04/2026\n")
                .getBytes(WINDOWS));
    assertThat(seen.records).containsExactly("27 7 162 cm 70.5 2026-04-03");
    assertThat(seen.file().detected())
        .isEqualTo(
            Map.of(
                "format",
                "csv",
                "encoding",
                "windows-1252",
                "separator",
                ";",
                "header_line",
                26L,
                "date_order",
                "dmy"));
    assertThat(seen.file().columns())
        .containsEntry("id", List.of("Prontuário"))
        .containsEntry("height_cm", List.of("Altura (cm)"))
        .containsEntry("weight", List.of("PESO_ATUAL"));
  }

  @Test
  void linesThatAreNotRecordsAreNoted() {
    String page = "id;altura;peso\n;(cm);lb\n";
    Seen seen = desk.csv(page + "a;162;150\n;;\n" + page + "b;170;160\nTotal;332;310\nTotal: 2\n");
    assertThat(seen.records)
        .containsExactly(
            "2 ~skip-units",
            "3 a 162 cm 150 lb",
            "5 ~skip-header",
            "6 ~skip-units",
            "7 b 170 cm 160 lb",
            "8 ~skip-total",
            "9 ~skip-total");
  }

  @Test
  void eachPagesTitleIsPassedOverEvenIfANameInTheHeaderStartsWithADigit() {
    String page = "Gestantes - página 1\nid;1ª consulta;altura;peso\n";
    String swapped = "id;1ª consulta;peso;altura\nc;sim;62;1,8\n";
    Seen seen =
        desk.csv(page + "a;;1,6;60\n" + page.replace("a 1", "a 2") + "b;;1,7;61\n" + swapped);
    assertThat(seen.records)
        .containsExactly(
            "3 a 1.6 60",
            "4 ~skip-title",
            "5 ~skip-header",
            "6 b 1.7 61",
            "7 ~skip-new-header",
            "8 c 1.8 62");
  }

  @Test
  void aRowOfAveragesGetsNoVerdict() {
    assertThat(desk.csv("altura;peso;id\n1,6;60;Média\n3,2;120;TOTAL").records)
        .containsExactly("2 ~skip-total", "3 ~skip-total");
    assertThat(desk.csv("id;note;altura;peso\n7;Média;1,6;60\n;Média;1,6;60\nMean;;1,6;60").records)
        .containsExactly("2 7 1.6 60 Média", "3 ~skip-total", "4 ~skip-total");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Média geral", "MÉDIAS", "Máximo", "Total UBS 2", "Centro Total", "Centro Média"})
  void aSummaryRowGetsNoVerdictHoweverItIsWorded(String label) {
    for (String first : List.of("id", "Nome", "")) {
      assertThat(desk.csv(first + ";altura;peso\nMaria;1,6;60\n" + label + ";1,6;60").records)
          .hasSize(2)
          .endsWith("3 ~skip-total");
    }
  }

  @Test
  void aLevelOrANameIsNoSummary() {
    assertThat(desk.csv("id;altura;peso\nAna Máximo;1,6;60\nSoma Das;1,6;60").records)
        .containsExactly("2 Ana Máximo 1.6 60", "3 Soma Das 1.6 60");
    assertThat(desk.csv("obs;altura;peso\nrepouso total;1,6;60").records)
        .containsExactly("2  1.6 60");
    assertThat(desk.csv("renda;altura;peso\nMédia;1,6;60").records).containsExactly("2  1.6 60");
    assertThat(desk.csv("id;board\nMédia;10/01\nTotal;11/11\nTotal;2 boards").records)
        .containsExactly("2 Média 10/01", "3 Total 11/11", "4 ~skip-total");
  }

  @Test
  void decimalsThatFallIntoAnUnnamedColumnRejectTheirLine() {
    String rows = "a,1.6,72,5\nb,1.6,72,\nc,1.6,72.5,3\nd,1.6,72,late\ne,1,62,72\nf,1.6,72";
    assertThat(desk.csv("id,height,weight,\n" + rows).records)
        .containsExactly(
            "2 !split-number",
            "3 b 1.6 72",
            "4 c 1.6 72.5",
            "5 d 1.6 72",
            "6 !split-number",
            "7 f 1.6 72");
    assertThat(desk.csv("id;height;weight;\na;1,6;72;5").records).containsExactly("2 a 1.6 72");
  }

  @Test
  void strayQuotesDoNotJoinTheGridsOfOneColumn() {
    assertThat(desk.csv("board\n\"10/01\n11/00\n01/01\"\n\"10\n11\"\n").records)
        .containsExactly("2 !open-quote", "3  11/00", "4 !bad-grid board", "5  10/11");
    assertThat(desk.csv("board\n\"10/01\n11/00\"\n").records)
        .containsExactly("2 !open-quote", "3 !bad-grid board");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cp850", "MacRoman"})
  void garbledAccentsInTheHeaderPointToTheEncoding(String encoding) {
    byte[] text = "Médico;Prontuário;altura;peso\nx;7;1,6;60".getBytes(Charset.forName(encoding));
    assertThat(desk.csv(text).statuses()).containsExactly("f.csv read garbled-name");
    Seen seen = desk.set("encoding", encoding).csv(text);
    assertThat(seen.statuses()).containsExactly("f.csv read");
    assertThat(seen.records).containsExactly("2 7 1.6 60");
  }

  @ParameterizedTest
  @ValueSource(strings = {"N/D", "---", "  /  /    "})
  void anUnfilledDateIsEmpty(String cell) {
    assertThat(desk.csv("altura;peso;DUM\n1,6;60;" + cell).records).containsExactly("2  1.6 60");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2026-10-11", "11/out", "11-Oct", "10/01/2000"})
  void aGridThatASpreadsheetMadeADateSaysSo(String cell) {
    Seen seen = desk.csv("Cartão SUS;board\n7;" + cell);
    assertThat(seen.rejections.get(0).id()).isEqualTo("7");
    assertThat(seen.rejections.get(0).reason().toString()).contains("turned it into a date");
  }

  @Test
  void aRowOfUnitsMayHaveANumberInAnotherColumn() {
    assertThat(desk.csv("altura;peso;IG\nm;lb;0 a 42\n1,6;150;30").records)
        .containsExactly("2 ~skip-units", "3  1.6 m 150 lb 30");
  }

  @Test
  void aDatePatternInTheHeaderOutranksItsLanguage() {
    String row = "\n1,6;60;03/04/2026";
    assertThat(desk.csv("altura;peso;DUM (mm/dd/aaaa)" + row).records)
        .containsExactly("2 !ambiguous-date lmp");
    assertThat(desk.csv("height;weight;date (dd/mm/yyyy)" + row).records)
        .containsExactly("2  1.6 60 2026-04-03");
  }

  @Test
  void recordsOfOneColumnAreNeverTakenForTitles() {
    assertThat(desk.csv("board\n10/01\nid,board\nb,11/00\n").records)
        .startsWith("2  10/01")
        .hasSize(3);
    assertThat(desk.csv("10/01\nboard\n11/00\n").records)
        .containsExactly("1 !above-header", "3  11/00");
  }

  @Test
  void aCurlyQuoteInUtf8DoesNotPassInAWindowsFile() {
    String utf8 = new String("O’Neil".getBytes(UTF_8), WINDOWS);
    assertThat(desk.csv((HEADER + "João,1.6,60\n" + utf8 + ",1.6,60").getBytes(WINDOWS)).records)
        .containsExactly("2 João 1.6 60", "3 !bad-encoding");
  }

  @Test
  void aRecordThatOnlyMentionsTotalIsRead() {
    assertThat(desk.csv("note,id,board\nTotal,p1,10/01\n,Total eclipse,11/11\n").records)
        .containsExactly("2 p1 10/01", "3 Total eclipse 11/11");
  }

  @Test
  void aDifferentHeaderGovernsTheLinesUnderIt() {
    Seen seen = desk.csv(HEADER + "a,1.6,60\nweight,id,height,x\n61,b,1.7,\nid,height\nc,1.8\n");
    assertThat(seen.records)
        .containsExactly(
            "2 a 1.6 60",
            "3 ~skip-new-header",
            "4 b 1.7 61",
            "5 ~skip-new-header",
            "6 !missing-field weight_kg");
  }

  @Test
  void recordsAboveTheHeaderAreNotTakenForTitles() {
    assertThat(desk.csv("a,1.6,60\n" + HEADER + "b,1.7,61\n").records)
        .containsExactly("1 !above-header", "3 b 1.7 61");
  }

  @Test
  void blanksAndUnnamedColumnsDoNotCount() {
    assertThat(
            desk.csv(",id , height,weight,,\n0, a ,\u00A01.6\u00A0, \"70,5\" ,,\n1,b,1.7,61\n")
                .records)
        .containsExactly("2 a 1.6 70.5", "3 b 1.7 61");
  }

  @Test
  void aHeaderMayHaveLineBreaksInQuotes() {
    assertThat(desk.csv("\"Altura\n(cm)\";\"Peso\n(kg)\"\n162;60\n").records)
        .containsExactly("4  162 cm 60 kg");
  }

  @Test
  void anUnquotedDecimalCommaRejectsItsLine() {
    Seen seen = desk.csv(HEADER + "2,70,5,1.80\n3,1,80,\n4,1.80,70,\n5,1.8\n");
    assertThat(seen.records)
        .containsExactly("2 !field-count", "3 !field-count", "4 4 1.80 70", "5 !field-count");
    assertThat(seen.rejections.get(0).raw()).isEqualTo("2,70,5,1.80");
    assertThat(seen.rejections.get(0).reason().toString())
        .contains("4 fields", "has 3", "decimal comma");
  }

  @Test
  void noRecordIsInventedFromTheTailOfABadLine() {
    assertThat(desk.csv(HEADER + "1,\"a\"b,70\n2,1.6,60\n").records)
        .containsExactly("2 !bad-quote", "3 2 1.6 60");
  }

  @Test
  void strayQuotesDoNotSwallowTheLinesBetweenThem() {
    assertThat(desk.csv(HEADER + "1,\"a\n2,1.6,60\n3,5'4\",61\n").records)
        .containsExactly("2 !open-quote", "3 2 1.6 60", "4 3 64 in 61");
    assertThat(desk.csv(HEADER + "1,\"1.6,60\n2,5'4\",61\n").records)
        .containsExactly("2 !open-quote", "3 2 64 in 61");
  }

  @Test
  void strayQuotesDoNotSwallowDamagedRecordsOrGrids() {
    String visits =
        "id,height,weight,note\n1,1.6,60,\"late\n2,1,6,60,x\n3,1.6,60,x,4\"\n4,1.6,60,x";
    assertThat(desk.csv(visits).records)
        .containsExactly("2 !open-quote", "3 !field-count", "4 !field-count", "5 4 1.6 60 x");
    assertThat(desk.csv("id,pens\n\"a,x1/01\nb,x0/11\nc\",x1/10").records)
        .containsExactly("2 !open-quote", "3 b x0/11", "4 c\" x1/10");
  }

  @Test
  void anAddressOrAnArrayOverSeveralLinesIsOneValue() {
    assertThat(desk.csv("id,height,weight,note\n1,2,60,\"Rua A\n12, 3 andar\nCentro\"").records)
        .containsExactly("2 1 2 60 Rua A\n12, 3 andar\nCentro");
    assertThat(desk.csv("id,board\na,\"[\n  [0,1,1],\n  [1,0,0]\n]\"").records)
        .containsExactly("2 a 011/100");
  }

  @Test
  void aDecimalCommaBeforeAnEmptyLastColumnIsNoTrailingSeparator() {
    String header = "id,height,weight,note\n";
    assertThat(desk.csv(header + "a,1.6,60,\nb,1.6,72,5,").records)
        .containsExactly("2 a 1.6 60", "3 !field-count");
    assertThat(desk.csv(header + "a,1.6,60,x,\nb,1.6,72,5,").records)
        .containsExactly("2 a 1.6 60 x", "3 b 1.6 72 5");
  }

  @Test
  void aCapitalBeforeANoBreakSpaceIsNotTakenForUtf8() {
    assertThat(desk.csv((HEADER + "JOSÉ\u00A0,1.6,60\nJoão,1.6,60").getBytes(WINDOWS)).records)
        .containsExactly("2 JOSÉ 1.6 60", "3 João 1.6 60");
  }

  @Test
  void aQuotedTextMaySpanLines() {
    Seen seen =
        desk.csv(
            "note,height,weight\n\"one\r\n\ntwo, \"\"2\"\"\",1.6,60\n\"a, b\nc\",1.7,61\nx,1.8,62");
    assertThat(seen.records)
        .containsExactly("2  1.6 60 one\r\n\ntwo, \"2\"", "5  1.7 61 a, b\nc", "7  1.8 62 x");
  }

  @Test
  void aQuoteThatNeverClosesCostsOneLine() {
    Seen seen = desk.csv(HEADER + "1,\"1.6,60\n" + "a,1.6,60\n".repeat(1000));
    assertThat(seen.records).hasSize(1001).startsWith("2 !open-quote", "3 a 1.6 60");
  }

  @Test
  void aLineOverTheLimitsIsRejectedAndTheNextIsRead() {
    String text = HEADER + "x".repeat(17 << 20) + "\r\n" + ",".repeat(10_000) + "\nb,1.7,61\n";
    assertThat(desk.csv(text).records)
        .containsExactly("2 !record-too-large", "3 !too-many-columns", "4 b 1.7 61");
  }

  @Test
  void aFirstLineOverTheLimitsRefusesTheFile() {
    assertThat(desk.csv("x".repeat(17 << 20)).statuses())
        .containsExactly("f.csv refused record-too-large");
    assertThat(desk.csv("height,weight" + ",c".repeat(10_000)).statuses())
        .containsExactly("f.csv refused too-many-columns");
  }

  @Test
  void emptyAndBinaryFilesSayWhatTheyAre() {
    assertThat(desk.csv(" \n").statuses()).containsExactly("f.csv refused empty-file");
    assertThat(desk.csv(new byte[] {(byte) 0x89, 'P', 'N', 'G', 0, 0, 1}).statuses())
        .containsExactly("f.csv refused binary-file");
  }
}
