package dev.docket.weightgain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.input.Books;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Dates and marks as other programs write them. From 2026-05-01 to 2026-09-18 is 20w0d. */
class DatesAndMissingValuesTest {
  private static final String BODY = "height_m;pre_weight_kg;weight_kg;";

  private static String age(String header, String row) {
    return Exam.cells(Exam.one(BODY + header, "1.60;60;65;" + row), "weeks", "days", "warnings");
  }

  @ParameterizedTest
  @ValueSource(strings = {".", "\\N", "NaN", "nan", "None", "UNK", "#N/A", "#N/D"})
  void aMarkIsAMissingValueInEveryField(String mark) {
    assertThat(age("weeks;lmp;age;fetuses", String.join(";", "20", mark, mark, mark)))
        .isEqualTo("20 0");
    assertThat(Exam.rejection(BODY + "weeks", "1.60;60;" + mark + ";20"))
        .contains("needs weight_kg");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1899-12-30",
        "30/12/1899",
        "1900-01-01T00:00:00",
        "1/1/1900",
        "1970-01-01",
        "01/01/70",
        "9999-12-31",
        "12/31/9999",
        "0000-00-00",
        "0001-01-01",
        "0",
        "25569",
        "1845-01-01",
        "31/12/1800",
        "Not recorded",
        "NOT_APPLICABLE",
        "(sem informacao)",
        "Sin-Dato"
      })
  void aPlaceholderIsNoDate(String date) {
    assertThat(age("weeks;visit_date;lmp;edd;end_date", "20;2026-09-18" + (";" + date).repeat(3)))
        .isEqualTo("20 0");
  }

  @Test
  void aMotherMayBeBornOnTheFirstDayOf1970() {
    assertThat(age("weeks;visit_date;birth_date", "20;1987-06-01;1970-01-01"))
        .isEqualTo("20 0 adolescent");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "0.0", "0w0d", "0+0"})
  void anAgeOfNoWeeksIsMissing(String typed) {
    assertThat(age("weeks", typed)).isEqualTo("no-gestational-age");
  }

  @Test
  void aMissingValueLetsTheNextColumnSpeak() {
    String header =
        "IG (ecografia obstétrica) (semanas);IG (ecografia obstétrica) (dias);IG (DUM) (semanas);IG (DUM) (dias)";
    assertThat(age(header, "0;0;20;3")).isEqualTo("20 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          46143|46283
          46143.75|46283,25
          1 de mayo de 2026|18-sept-26
          1er mai 2026|vendredi 18 septembre 2026
          31 juillet 2026|18-dic-26
          31 marzo 2026|18 août 2026
          2026-05-01T23:30:00-03:00|2026-09-18T00:30:00+09:00
          """)
  void aDateIsReadAsItsDay(String lmp, String visit) {
    assertThat(age("lmp;visit_date", lmp + ";" + visit)).isEqualTo("20 0");
  }

  @ParameterizedTest
  @CsvSource({
    "2083-06-02,after 2069",
    "1789689612345,milliseconds",
    "1789689612,seconds since",
    "18 jui 2026,not a date"
  })
  void whatCannotBeAVisitsDayIsRejectedWithItsCause(String visit, String cause) {
    assertThat(Exam.rejection(BODY + "visit_date", "1.60;60;65;" + visit)).contains(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"99.9", "99,90", "099.9 kg"})
  void theJobNamesAFieldsOwnCodesForUnknown(String code) {
    Invocation run =
        check(BODY + "weeks\n1.60;99.9;" + code + ";20", "--missing", "weight_kg=99.9");
    assertThat(run.err()).contains("needs weight_kg", "stands for \"unknown\"");
  }

  @Test
  void aCodeInAnOptionalFieldLeavesItEmpty() {
    String file = BODY + "weeks\n1.60;60;65;99\n1.60;60;65;n/k\n";
    Invocation run =
        Invocation.feed(
            file, "check", "-", "--format=csv", "--missing=weeks=99", "--missing=weeks=n/k");
    assertThat(Exam.parse(run.out()))
        .extracting(verdict -> verdict.get("warnings"))
        .containsExactly("no-gestational-age", "no-gestational-age");
    assertThat(check(BODY, "--missing", "wieght=99").err()).contains("did you mean");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-04-30T18:30:00.000Z", "2026-04-30 15:30:00-03", "2026-05-02T02:00+09:00[Asia/Tokyo]",
        "30 Apr 2026 6:30 PM GMT", "2026-05-01T23:59:00", "2026-05-01"
      })
  void anInstantFallsOnTheClinicsOwnDay(String lmp) {
    String file = BODY + "lmp;visit_date\n1.60;60;65;" + lmp + ";2026-09-18";
    assertThat(check(file, "--time-zone", "Asia/Kolkata").out()).contains(",20,0,");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1777593600000",
        "1777593600000.0",
        "1777593600",
        "২০২৬-০৫-০১",
        "٢٠٢٦/٠٥/٠١",
        "2026-05-01T00:00:00.000Z"
      })
  void aPlainDateIsTheSameDayInEveryZone(String lmp) {
    String file = BODY + "lmp;visit_date\n১.৬০;६०;６５;" + lmp + ";2026-09-18";
    assertThat(check(file, "--time-zone", "America/Sao_Paulo").out()).contains(",20,0,");
  }

  @Test
  void aDateCellAmongDayFirstTextsWasProbablySwapped(@TempDir Path folder) throws IOException {
    // The cell 46177 is 4 June 2026, which a person typed as 06/04/2026.
    String header = Books.row(1, "height", "pre_weight", "weight", "lmp", "visit_date");
    String cell = Books.row(2, "160", "60", "65", "<c s=\"1\"><v>46177</v></c>", "2026-08-24");
    String text = Books.row(3, "160", "60", "65", "13/04/2026", "31/08/2026");
    Path mixed = Files.write(folder.resolve("mixed.xlsx"), Books.of(header + cell + text));
    Path sound = Files.write(folder.resolve("sound.xlsx"), Books.of(header + cell));

    assertThat(Invocation.run("check", mixed, "--format", "csv").err())
        .contains("swapped", "dateOrder", "1 case, 1 rejected");
    assertThat(Invocation.run("check", mixed, "--date-order", "dmy").status()).isZero();
    assertThat(Invocation.run("check", sound).status()).isZero();
  }

  private static Invocation check(String file, String flag, String value) {
    return Invocation.feed(file + "\n", "check", "-", "--format", "csv", flag, value);
  }
}
