package dev.docket.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Case;
import dev.docket.core.Field;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cells as people type them, each read through a file of one record. */
class ValuesTest {
  private Desk desk;

  @BeforeEach
  void open(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  /** Returns the value of one more column, or the code of the record's rejection. */
  private String read(String field, String cell) {
    String record = desk.csv("height\tweight\t" + field + "\n2\t60\t" + cell).records.get(0);
    return record.replaceFirst("^2 (?: 2 60 ?)?", "").replace(" " + field, "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "70,5|70.5",
        "070.5|70.5",
        "7.05E+01|70.5",
        "7,05e1|70.5",
        "+70.5|70.5",
        "−2,5|-2.5",
        ".5|0.5",
        "1.234,5|1234.5",
        "1,234.5|1234.5",
        "1.234.567|1234567",
        "0,125|0.125",
        "1.650|1.650",
        "1,650|!ambiguous-number",
        "6O.5|!not-a-number",
        "0x1F|!not-a-number",
        "70.5.1|!not-a-number",
        "7 0|!not-a-number",
        "70d|!not-a-number",
        "Infinity|!not-a-number",
        "#DIV/0!|!not-a-number",
        "<70|!not-a-number",
        "1e9999999|!number-too-large",
        "1e-9999999|!number-too-large",
        "1234567890123456789012345678901234567890|1234567890123456789012345678901234567890",
        "12345678901234567890123456789012345678901|!number-too-long"
      })
  void numbersAreDecimal(String cell, String expected) {
    assertThat(read("score", cell)).isEqualTo(expected);
  }

  @Test
  void aDecimalCommaIsReadInQuotesOrBetweenSemicolons() {
    assertThat(desk.csv("id;note;height;weight\n1;João;1,62;70,5").records)
        .containsExactly("2 1 1.62 70.5 João");
    assertThat(desk.csv("id,height,weight\n1,\"1,62\",\"70,5\"").records)
        .containsExactly("2 1 1.62 70.5");
  }

  @Test
  void threeDecimalsAreSettledByTheJobOrByAnyClearNumber() {
    String start = "height,weight\n2,\"70,500\"\n";
    assertThat(desk.csv(start + "2,\"61,5\"").records).startsWith("2  2 70.500");
    assertThat(desk.csv(start + "2,61.5").records).startsWith("2 !ambiguous-number weight_kg");
    assertThat(desk.csv(start).rejections.get(0).reason().toString()).contains("decimalMark");
    assertThat(desk.set("decimalMark", ",").csv(start).records).containsExactly("2  2 70.500");
    assertThat(desk.set("decimalMark", ".").csv(start).records).containsExactly("2  2 70500");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-", "NA", "N/A", "n/a", "null", "NULL", " \u00A0"})
  void aMissingValueIsEmptyAndOnlyARequiredOneRejects(String cell) {
    Seen seen = desk.csv("height,weight,score\n1.6,60," + cell + "\n1.6," + cell + ",1\n");
    assertThat(seen.records).containsExactly("2  1.6 60", "3 !missing-field weight_kg");
    Case first = seen.cases.get(0);
    assertThat(first.declaration().fields().stream().filter(first::mentions).map(Field::name))
        .containsExactly("height_m", "weight_kg", "score");
  }

  @ParameterizedTest
  @ValueSource(strings = {"007", "41_10_1", "1E5", "1.50", "2026-03-09", "true"})
  void idsStayText(String id) {
    assertThat(desk.csv("id,height,weight\n" + id + ",1.6,60").cases.get(0).id()).isEqualTo(id);
  }

  @Test
  void excelsGuardAroundAnIdIsTakenOff() {
    assertThat(desk.csv("id,height,weight\n=\"007\",1.6,60").records)
        .containsExactly("2 007 1.6 60");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "165 cm|165 cm",
        "1,65m|1.65 m",
        "1m65|165 cm",
        "5'4\"|64 in",
        "5’ 4”|64 in",
        "5'4|64 in",
        "5 ft 4 in|64 in",
        "5'13\"|!not-a-number height_m",
        "1m6|!not-a-number height_m",
        "1650 mm|!unknown-unit height_m",
        "160-165|!not-a-number height_m"
      })
  void aCellMayNameItsUnit(String cell, String expected) {
    assertThat(desk.csv("height;weight\n" + cell + ";60").records)
        .containsExactly(expected.startsWith("!") ? "2 " + expected : "2  " + expected + " 60");
  }

  @Test
  void anInchMarkIsNoQuote() {
    assertThat(desk.csv("id,height,weight,score\n1,5'4\",130,155\n2,5'5\",131,156").records)
        .containsExactly("2 1 64 in 130 155", "3 2 65 in 131 156");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-12-25",
        "2026/12/25",
        "20261225",
        "25/12/2026",
        "25.12.2026",
        "25-12-2026",
        "25/12/26",
        "12/25/2026",
        "25/12/2026 23:59",
        "12/25/2026 11:59:00 PM",
        "2026-12-25T23:30:00-03:00",
        "2026-12-25T00:10:00.000+14:00",
        "2026-12-25 00:00:00Z",
        "25/12/2026 às 14h30",
        "25-Dec-26",
        "25/dez/2026",
        "25 de dezembro de 2026",
        "Friday, December 25th, 2026"
      })
  void aDateIsTheDayAsWritten(String cell) {
    assertThat(read("lmp", cell)).isEqualTo("2026-12-25");
  }

  @ParameterizedTest
  @CsvSource({
    "29/02/2026,!no-such-day",
    "2026-13-01,!no-such-day",
    "2026-00-00,!no-such-day",
    "12/2026,!not-a-date",
    "26-12-25,!not-a-date",
    "25/12/2026?,!not-a-date",
    "25/12/2026 - 27/12/2026,!not-a-date"
  })
  void whatIsNoDayIsRejected(String cell, String expected) {
    assertThat(read("lmp", cell)).isEqualTo(expected);
  }

  @Test
  void theOrderOfDayAndMonthComesFromTheJobThenTheFileThenTheHeaders() {
    String english = "height,weight,date\n2,60,03/04/2026\n";
    String portuguese = "altura,peso,DUM\n2,60,03/04/2026\n";
    String later = "2,60,01/01/2026\n".repeat(300) + "2,60,04/25/2026\n2,60,25/04/2026";

    assertThat(desk.csv(english).records).containsExactly("2 !ambiguous-date visit_date");
    assertThat(desk.csv(english).rejections.get(0).reason().toString()).contains("dateOrder");
    assertThat(desk.csv(portuguese).records).containsExactly("2  2 60 2026-04-03");
    assertThat(desk.csv(portuguese + later).records)
        .startsWith("2  2 60 2026-03-04")
        .endsWith("303  2 60 2026-04-25", "304 !wrong-date-order lmp");
    assertThat(desk.set("dateOrder", "dmy").csv(english + later).records)
        .startsWith("2  2 60 2026-04-03")
        .endsWith("303 !wrong-date-order visit_date", "304  2 60 2026-04-25");
  }

  @Test
  void eachFileSettlesItsOwnOrder() {
    String start = "height,weight,date\n2,60,03/04/2026\n2,60,";
    desk.write("a.csv", start + "25/04/2026").write("b.csv", start + "04/25/2026");
    assertThat(desk.read(".").records)
        .filteredOn(record -> record.startsWith("2 "))
        .containsExactly("2  2 60 2026-04-03", "2  2 60 2026-03-04");
  }
}
