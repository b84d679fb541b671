package dev.docket.weightgain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A table's values settle what they can, and docket asks about the rest. */
class GainQuestionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          height_in;pre_weight;weight;weeks|63;55;59;20|4.00 20
          height;pre_weight_lb;weight_lb;weeks|63;132;142;20|4.54 20
          height_cm;pre_weight_lb;weight;weeks|160;132;142;20|4.54 20
          height_in;pre_weight;weight;weeks|63;190;200;20|4.54 20
          height;pre_weight;weight;weeks|160;132;142;20|10.00 20
          height_ft;pre_weight_kg;weight_kg;weeks|5.25;60;64;20|4.00 20
          height;pre_weight;weight;gestation|160;60;64;140|4.00 20
          height;pre_weight;weight;lmp;visit_date;score|160;60;64;2026-01-05;2026-05-25;31|4.00 20
          """)
  void theOnlyUsualReadingIsTaken(String header, String row, String expected) {
    assertThat(Exam.cells(Exam.one(header, row), "gain_kg", "weeks")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          height_in;pre_weight;weight|64;130;140|pre_weight_lb
          height_ft;pre_weight_kg;weight_kg|5.10;60;65|height_ft_in
          height_ft;pre_weight_kg;weight_kg|5.4;67;72|height_ft_in
          height_cm;pre_weight_st;weight_st|160;9.7;10.10|weight_st_lb
          height;pre_weight;weight;a_ga|160;60;64;11|weeks=a_ga
          height;pre_weight;weight;weeks_elapsed|160;60;64;20|weeks=weeks_elapsed
          height;pre_weight;weight;weeks;weeks_elapsed|160;60;64;20;30|weeks=weeks_elapsed
          height;pre_weight;weight;x1|160;60;64;20|weeks=x1
          height;pre_weight;weight;lmp;x1|160;60;64;2026-01-05;2026-05-25|visit_date=x1
          height;pre_weight;weight;weeks;dplural|160;60;64;20;2|fetuses=dplural
          height;pre_weight;weight;weeks;mellizos|160;60;64;20;x|twins=mellizos
          """)
  void twoReadingsGetAQuestionAndNoVerdict(String header, String row, String answer) {
    Invocation run = Exam.run(header, List.of(row));
    assertThat(run.status()).isEqualTo(1);
    assertThat(Exam.parse(run.out())).isEmpty();
    assertThat(run.err()).contains(answer);
  }

  @ParameterizedTest
  @CsvSource({
    "return visit date,2026-06-25",
    "follow-up visit date,2026-06-25",
    "data da consulta agendada,2026-06-25",
    "fecha del siguiente control,2026-06-25",
    "peso esperado,66",
    "babies born alive,2",
    "weeks_iron,8"
  })
  void aClinicsOtherColumnsRaiseNoQuestion(String header, String cell) {
    String own = "height;pre_weight;weight;weeks;visit_date;";
    assertThat(
            Exam.cells(
                Exam.one(own + header, "160;60;64;20;2026-05-25;" + cell), "gain_kg", "weeks"))
        .isEqualTo("4.00 20");
  }

  @Test
  void anAgeThatFirstAppearsFarDownIsNotPassedOver() {
    List<String> rows = new ArrayList<>(Collections.nCopies(1100, "160;60;64;"));
    rows.add("160;60;64;24+3");
    rows.add("160;60;64;moved away");
    Invocation run = Exam.run("height;pre_weight;weight;stage", rows);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("1,101 cases, 1 rejected", "stage");
  }

  @Test
  void oneMistypedRowDoesNotSettleATable() {
    List<String> rows = new ArrayList<>(Collections.nCopies(5, "64;130;140"));
    rows.add("64;130;40");
    rows.add("64;60;64");
    assertThat(Exam.run("height_in;pre_weight;weight", rows).err()).contains("pre_weight_lb");
  }

  @Test
  void oneImperialRowInAMetricTableIsRejected() {
    Invocation run =
        Exam.run("height;pre_weight;weight", List.of("160;60;72", "165;70;82", "64 in;130;140"));
    assertThat(run.err()).contains("2 cases, 1 rejected", "kilograms or pounds");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          height_ft;inches;pre_weight_kg;weight_kg|5;six;60;65|"six" is not a number
          height;pre_weight;weight;weight_unit|160;60;65;2|not one of its units
          height;pre_weight_kg;weight_kg;weight_unit|160;60;65;lb|correct one of them
          height;pre_weight;weight;GA|160;60;65;soon|not a gestational age
          height;pre_weight;weight;weeks;Maternal age|160;60;65;20;25-29|not an age in years
          height;pre_weight;weight;weeks;Tipo de gravidez|160;60;65;20;Múltipla|Múltipla
          height;pre_weight;weight;weeks;Tipo de gravidez|160;60;65;20;Não gemelar|Não gemelar
          """)
  void aCellThatCannotBeReadRejectsItsRecord(String header, String row, String said) {
    assertThat(Exam.rejection(header, row)).contains(said);
  }

  @Test
  void aTwoUnderTwinsIsRejected() {
    assertThat(Exam.rejection("height;pre_weight;weight;twins", "160;60;72;2"))
        .contains("map it to fetuses");
  }
}
