package dev.docket.clinic.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A nurse fills in the real worksheet, and the next night clears the line. Ana is invented. */
class ClearingLinesTest {
  private static final LocalDate MONDAY = LocalDate.of(2026, 10, 5);
  private static final String HEADER =
      "CPF;Nome;Altura;Peso pré-gestacional;DUM;Data da consulta;Peso;Fetos;DPP\n";
  private static final String FINE = "160;60;13/05/2026;18/09/2026;63";
  private static final String LMP = "Last period";
  private static final String BEFORE = "Weight before pregnancy (kg)";
  private static final String CHECK = "That weight is";
  private static final String CALL = "Contact date";
  private static final Map<Object, String> IN_PORTUGUESE =
      Map.ofEntries(
          Map.entry(LMP, "DUM"),
          Map.entry(BEFORE, "Peso pré-gestacional (kg)"),
          Map.entry(CHECK, "Esse peso está"),
          Map.entry(CALL, "Data do contato"),
          Map.entry("Reached", "Conseguiu falar"),
          Map.entry("Outcome", "Desfecho"),
          Map.entry("Height (cm)", "Altura (cm)"),
          Map.entry("Number of fetuses", "Número de fetos"),
          Map.entry("Kilos to check", "Quilos a conferir"),
          Map.entry("Blood pressure", "Pressão arterial"),
          Map.entry("Blood pressure date", "Data da pressão arterial"),
          Map.entry("yes", "sim"),
          Map.entry("birth", "parto"),
          Map.entry("right", "certo"),
          Map.entry("wrong", "errado"),
          Map.entry("does not know", "não sabe"));

  @TempDir Path clinic;
  private String language = "en";
  private LocalDate today = MONDAY.minusDays(1);
  private int status;

  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest
  @ValueSource(strings = {"en", "pt-BR"})
  @interface InBothLanguages {}

  private Map<String, String> start(String speaks, String... visits) throws IOException {
    language = speaks;
    Invocation.write(
        clinic.resolve("job.json"),
        """
        { "inputs": ["inbox"], "output": "reports", "history": "clinic.db", "patientKey": ["CPF"],
          "keep": ["Nome"], "reports": ["csv", "xlsx"] }
        """);
    export(visits);
    return night();
  }

  private void export(String... visits) throws IOException {
    StringBuilder text = new StringBuilder(HEADER);
    for (String visit : visits) {
      text.append("012.345.678-90;Ana;").append(visit);
      text.append(";".repeat(6 - StringUtils.countMatches(visit, ';'))).append('\n');
    }
    Invocation.write(clinic.resolve("inbox/export.csv"), text.toString());
  }

  /** Runs the next night, and returns Ana's line; empty if she is not listed. */
  private Map<String, String> night() throws IOException {
    today = today.plusDays(1);
    Invocation run =
        Invocation.run("run", clinic.resolve("job.json"), "--as-of", today, "--language", language);
    status = run.status();
    assertThat(status).as(run.out() + run.err()).isLessThan(2);
    List<CSVRecord> list = Invocation.csv(clinic.resolve("reports/latest/follow-up.csv"));
    assertThat(list).hasSizeLessThan(2);
    return list.isEmpty() ? Map.of() : list.get(0).toMap();
  }

  /** Types headers and values into Ana's row, or else a blank one, and runs the next night. */
  private Map<String, String> answer(Object... cells) throws IOException {
    SavedWorksheet sheet = new SavedWorksheet(clinic.resolve("reports/latest"));
    String name = cells[0].equals("CPF") ? "By hand" : "Ana";
    if (!name.equals("Ana")) {
      sheet.add(name);
    }
    for (int i = 0; i < cells.length; i += 2) {
      sheet.type(name, (String) said(cells[i]), said(cells[i + 1]));
    }
    sheet.saveAs(clinic.resolve("inbox/" + today + ".xlsx"));
    return night();
  }

  private Object said(Object english) {
    return language.equals("en") || !IN_PORTUGUESE.containsKey(english)
        ? english
        : IN_PORTUGUESE.get(english);
  }

  private static String reasons(Map<String, String> line) {
    return line.getOrDefault("reasons", "");
  }

  @InBothLanguages
  void aWeightThatIsRightIsTrustedAndKeepsItsAlarm(String speaks) throws IOException {
    assertThat(reasons(start(speaks, FINE, "160;60;13/05/2026;02/10/2026;72")))
        .contains("doubted-weight");

    assertThat(reasons(answer(CHECK, "right"))).contains("rapid-gain").doesNotContain("doubted");
    assertThat(status).isZero();
  }

  @InBothLanguages
  void wrongWithdrawsThatWeighingAndNoLaterOne(String speaks) throws IOException {
    String slip = "160;60;13/05/2026;02/10/2026;46";
    assertThat(reasons(start(speaks, FINE, slip))).contains("doubted-weight");
    assertThat(answer(CHECK, "wrong")).isEmpty();

    export(FINE, slip, "160;60;13/05/2026;06/10/2026;46");
    assertThat(night()).containsEntry("visit_date", "2026-10-06");
  }

  @InBothLanguages
  void wrongSparesAWeighingThatArrivesOnTheSameNight(String speaks) throws IOException {
    start(speaks, FINE, "160;60;13/05/2026;02/10/2026;46");
    export(FINE, "160;60;13/05/2026;02/10/2026;67");

    assertThat(answer(CHECK, "wrong")).containsEntry("weight_kg", "67");
  }

  @InBothLanguages
  void sheSaysWhichOfADaysTwoWeightsIsRight(String speaks) throws IOException {
    assertThat(reasons(start(speaks, FINE, "160;60;13/05/2026;18/09/2026;68")))
        .contains("not-assessed");

    assertThat(answer("Kilos to check", 63, CHECK, "right")).isEmpty();
  }

  @InBothLanguages
  void wrongSettlesARejectedWeighing(String speaks) throws IOException {
    assertThat(reasons(start(speaks, FINE, "160;60;13/05/2026;02/10/2026;6400")))
        .contains("rejected-record");

    assertThat(answer(CHECK, "wrong")).isEmpty();
  }

  @InBothLanguages
  void anUnusualGainAndHeightAreConfirmed(String speaks) throws IOException {
    assertThat(reasons(start(speaks, "125;40;13/02/2026;02/10/2026;85")))
        .contains("unusual-gain", "unusual-height");

    assertThat(reasons(answer("Height (cm)", 125, CHECK, "right"))).isEqualTo("above-range");
  }

  @InBothLanguages
  void theLastPeriodDatesAPregnancy(String speaks) throws IOException {
    assertThat(reasons(start(speaks, "160;60;;18/09/2026;63"))).contains("not-assessed");

    assertThat(answer(LMP, LocalDate.of(2026, 5, 13))).isEmpty();
  }

  @InBothLanguages
  void theLastPeriodCorrectsOneThatIsMonthsOff(String speaks) throws IOException {
    assertThat(reasons(start(speaks, "160;60;05/12/2025;18/09/2026;63"))).contains("past-due");

    assertThat(answer(LMP, LocalDate.of(2026, 5, 13))).isEmpty();
    export("160;60;05/12/2025;18/09/2026;63", "160;60;05/12/2025;06/10/2026;64");
    assertThat(night()).isEmpty();
  }

  @InBothLanguages
  void theLastPeriodSettlesTwoDatesThatDisagree(String speaks) throws IOException {
    assertThat(reasons(start(speaks, FINE + ";;17/11/2026"))).contains("not-assessed");

    assertThat(answer(LMP, LocalDate.of(2026, 5, 13))).isEmpty();
  }

  @InBothLanguages
  void theLastPeriodMayAgreeWithTheDueDateInstead(String speaks) throws IOException {
    assertThat(reasons(start(speaks, "160;60;13/02/2026;18/09/2026;63;;17/02/2027")))
        .contains("not-assessed");

    assertThat(answer(LMP, LocalDate.of(2026, 5, 13))).isEmpty();
  }

  @InBothLanguages
  void theLastPeriodCorrectsOneThatIsWeeksOff(String speaks) throws IOException {
    assertThat(reasons(start(speaks, "160;60;20/12/2025;02/10/2026;72"))).contains("post-term");

    assertThat(answer(LMP, LocalDate.of(2026, 1, 20))).isEmpty();
  }

  @InBothLanguages
  void aCorrectedWeightBeforeEndsAFalseLoss(String speaks) throws IOException {
    assertThat(reasons(start(speaks, "160;70;13/05/2026;18/09/2026;63"))).contains("weight-loss");

    assertThat(answer(BEFORE, 60)).isEmpty();
  }

  @InBothLanguages
  void onlyADatedPressureClearsAnAlarmOrAnUnreadableOne(String speaks) throws IOException {
    start(speaks, FINE);
    String pressure = "Blood pressure";
    String date = "Blood pressure date";
    assertThat(reasons(answer("CPF", "01234567890", pressure, "1200/80", date, today)))
        .isEqualTo("unusable-pressure");
    assertThat(reasons(answer(pressure, "150/95", date, today))).isEqualTo("high-pressure");
    assertThat(reasons(answer(pressure, "120/80"))).contains("high-pressure");

    assertThat(answer(pressure, "120/80", date, today)).isEmpty();
  }

  @InBothLanguages
  void doesNotKnowEndsTheQuestionAndNoAlarm(String speaks) throws IOException {
    String first = "160;;13/05/2026;18/09/2026;63";
    assertThat(reasons(start(speaks, first))).isEqualTo("not-assessed");
    assertThat(answer(BEFORE, "does not know")).isEmpty();

    export(first, "160;;13/05/2026;02/10/2026;67");
    assertThat(night()).containsEntry("reasons", "rapid-gain").containsEntry("verdict", "unrated");
  }

  @InBothLanguages
  void twinsWhomTheStandardDoesNotCoverAreListedOnlyForAlarms(String speaks) throws IOException {
    String first = "170;50;13/05/2026;18/09/2026;60";
    assertThat(reasons(start(speaks, first))).isEqualTo("above-range");
    assertThat(answer("Number of fetuses", 2)).isEmpty();

    export(first, "170;50;13/05/2026;02/10/2026;64");
    assertThat(night()).containsEntry("reasons", "rapid-gain").containsEntry("verdict", "unrated");
  }

  @InBothLanguages
  void aBlankRowTakesHerKeyInAnySpelling(String speaks) throws IOException {
    assertThat(start(speaks, FINE)).isEmpty();

    assertThat(reasons(answer("CPF", 1234567890, LMP, LocalDate.of(2025, 12, 20))))
        .contains("post-term");
    assertThat(answer("CPF", " 012345678-90", "Outcome", "birth")).isEmpty();
    assertThat(status).isZero();
  }

  @InBothLanguages
  void aBadRowFailsOneNightAndListsHerUntilItIsEnteredAgain(String speaks) throws IOException {
    start(speaks, "160;60;20/08/2026;02/10/2026;56,5");
    assertThat(reasons(answer(CALL, today, "Reached", "yes", CHECK, "perhaps")))
        .contains("rejected-record");
    assertThat(status).isOne();
    assertThat(reasons(night())).contains("rejected-record");

    assertThat(answer(CALL, today, "Reached", "yes"))
        .containsEntry("priority", "waiting")
        .containsEntry("reasons", "weight-loss below-range");
    assertThat(status).isZero();
  }

  @InBothLanguages
  void aBadRowDoesNotFailAgainWhenItsFileIsSavedAgain(String speaks) throws IOException {
    start(speaks, "160;60;20/08/2026;02/10/2026;56,5");
    SavedWorksheet sheet = new SavedWorksheet(clinic.resolve("reports/latest"));
    sheet.type("Ana", (String) said("Reached"), said("yes")).saveAs(clinic.resolve("inbox/a.xlsx"));
    night();
    assertThat(status).isOne();

    sheet.add("Edited").saveAs(clinic.resolve("inbox/a.xlsx"));
    assertThat(answer(CALL, today, "Reached", "yes")).containsEntry("priority", "waiting");
    assertThat(status).isZero();
  }

  @InBothLanguages
  void theLastPeriodSettlesARostersThatWasNotBelieved(String speaks) throws IOException {
    start(speaks, FINE);
    Files.delete(clinic.resolve("inbox/export.csv"));
    Map<String, String> line = Map.of();
    for (String lmp : List.of("13/05/2026", "13/05/2025")) {
      Invocation.write(
          clinic.resolve("inbox/team.csv"),
          "Equipe responsável (Nome/INE);Sul\nLista temática;Gestação e puerpério\nGerado em;"
              + today.format(DateTimeFormatter.ofPattern("dd/MM/uuuu"))
              + ";às;19:00\n\n"
              + HEADER
              + ("012.345.678-90;Ana;160;60;" + lmp + ";18/09/2026;63;;\n"));
      line = night();
    }
    assertThat(reasons(line)).contains("conflicting-dating");

    assertThat(answer(LMP, LocalDate.of(2026, 5, 13))).isEmpty();
  }

  @InBothLanguages
  void sheMayChangeHerMindAboutAWeight(String speaks) throws IOException {
    start(speaks, FINE, "160;60;13/05/2026;02/10/2026;72");
    assertThat(reasons(answer(CHECK, "right"))).contains("rapid-gain");

    assertThat(answer(CHECK, "wrong")).isEmpty();
  }

  @InBothLanguages
  void aBlankRowWithNoKeyFailsOneNight(String speaks) throws IOException {
    start(speaks, FINE);

    answer("CPF", "", CALL, today);
    assertThat(status).isOne();
    night();
    assertThat(status).isZero();
  }
}
