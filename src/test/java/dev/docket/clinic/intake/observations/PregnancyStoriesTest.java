package dev.docket.clinic.intake.observations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.clinic.shape.observations.Concept;
import dev.docket.core.Vocabulary;
import dev.docket.input.shape.ShapeRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PregnancyStoriesTest {
  private static final String WEIGHED = "2026-05-21,29463-7,64,kg;";
  private static final String DATED = Story.PREGNANT + WEIGHED;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-03-20,19169002,,",
        "2026-03,O03.9,,",
        "2026-03-20,O021,,",
        "2026-03-20,82810-3,60001007,",
        "2026-03-25,93857-1,2026-03-20,",
        "2026-03-20,ANC.End.1,Miscarriage,",
        "2026-02-20,77386006,,resolved",
        "2026-02,77386006,,inactive"
      })
  void anEndingTakesHerOffTheListOnTheSameNightOrALaterOne(String ending) throws IOException {
    for (Story story : Story.values()) {
      assertThat(story.check(folder, DATED + ending).verdicts("weeks")).isEmpty();
      assertThat(listed(story, DATED + ending)).isEmpty();
      assertThat(listed(story, Story.PREGNANT, ending)).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2021-03-20,19169002,,",
        "2021,O80,,",
        "2025-12-01,O03,,",
        "2026-01-20,82810-3,60001007,",
        "2021-02-20,77386006,,resolved",
        "2026-03-20,O03,,refuted"
      })
  void anotherPregnancysEndingChangesNothing(String ending) throws IOException {
    for (Story story : Story.values()) {
      assertThat(story.check(folder, DATED + ending).verdicts("weeks")).containsExactly("20");
      assertThat(listed(story, DATED + ending)).containsExactly("act");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {",19169002,,", ",77386006,,resolved"})
  void anEndingThatCannotBePlacedAsksForTheOutcome(String ending) throws IOException {
    for (Story story : Story.values()) {
      assertThat(night(story, history(), "2026-05-22", DATED + ending))
          .containsExactly("confirm-outcome");
      String history = history();
      night(story, history, "2026-05-22", DATED);
      assertThat(night(story, history, "2026-05-23", ending)).containsExactly("confirm-outcome");
    }
  }

  @ParameterizedTest
  @EnumSource(Story.class)
  void aLastPeriodAloneIsNoPregnancyUnlessTheJobSaysSo(Story story) throws IOException {
    String rows = "2026-03-02,8665-2,2026-01-01,;" + WEIGHED;
    assertThat(listed(story, rows)).isEmpty();
    assertThat(story.check(folder, rows).summary().toString()).contains("all_pregnant");
    assertThat(story.check(folder, rows, "--set", "all_pregnant=true").verdicts("weeks"))
        .hasSize(1);
    String old = "2021-03-02,8665-2,2021-01-01,;2021-03-02,77386006,,;";
    assertThat(listed(story, old + rows)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Story.class)
  void anUltrasoundOutranksTheDueDateOfALaterNight(Story story) throws IOException {
    String history = history();
    night(story, history, "2026-03-11", Story.PREGNANT + "2026-03-10,11781-2,2026-10-15,");
    ShapeRun run =
        story.check(folder, WEIGHED + "2026-05-21,11778-8,2026-10-22,", "--history", history);
    assertThat(run.verdicts("weeks")).containsExactly("19");
  }

  @ParameterizedTest
  @CsvSource({
    "deceasedBoolean,true",
    "deceasedDateTime,\"2026-06-01\"",
    "deceasedDateTime,\"2026\""
  })
  void aWomanWhoDiedIsNotListed(String key, String value) throws IOException {
    String history = history();
    night(Story.FHIR, history, "2026-05-22", DATED);
    Path file =
        Files.writeString(
            folder.resolve("p.ndjson"),
            "{\"resourceType\":\"Patient\",\"id\":\"ana\",\"%s\":%s}\n".formatted(key, value));
    ShapeRun run = ShapeRun.check(file, "--history", history, "--as-of", "2026-10-17");
    assertThat(run.status()).isZero();
    assertThat(run.rows("follow-up.csv", "priority")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"2026-03-20,O03.9,,", "2026-03-20,82810-3,60001007,"})
  void aDiagnosisWellAfterAnEndingOpensANewPregnancy(String ending) throws IOException {
    String lost = Story.PREGNANT + ending + ";";
    String again = "2026-07-01,77386006,,;2026-07-01,29463-7,61,kg";
    for (Story story : Story.values()) {
      assertThat(listed(story, lost + again)).containsExactly("overdue");
      assertThat(listed(story, lost, again, again)).containsExactly("overdue");
      assertThat(listed(story, lost, again, "2026-08-01,O03.9,,")).isEmpty();
      assertThat(listed(story, lost, "2026-03-22,77386006,,").isEmpty())
          .isEqualTo(ending.contains("O03"));
    }
  }

  @ParameterizedTest
  @EnumSource(Story.class)
  void aLaterGestationalAgeOverrulesNotPregnant(Story story) throws IOException {
    String mistaken = Story.PREGNANT + "2026-03-20,82810-3,60001007,;";
    String later = WEIGHED + "2026-05-21,18185-9,20,wk";
    assertThat(listed(story, mistaken + later)).containsExactly("act");
    assertThat(listed(story, mistaken, later)).containsExactly("act");
  }

  @Test
  void aKnownWomansDeathMayArriveBeforeHerPregnancy() throws IOException {
    String history = history();
    night(Story.LONG, history, "2026-10-17", "2021-03-02,11778-8,2021-10-08,");
    Path file =
        Files.writeString(
            folder.resolve("p.csv"), "Id,BIRTHDATE,DEATHDATE\nana,1990-01-01,2026-06-01\n");
    ShapeRun.check(file, "--history", history, "--as-of", "2026-10-17");
    assertThat(night(Story.LONG, history, "2026-10-17", DATED)).isEmpty();
  }

  @Test
  void aTableOfPeopleTellsOfADeath() throws IOException {
    String history = history();
    night(Story.LONG, history, "2026-05-22", DATED);
    Path file =
        Files.writeString(
            folder.resolve("p.csv"), "Id,BIRTHDATE,DEATHDATE\nana,1990-01-01,2026-06-01\n");
    ShapeRun run = ShapeRun.check(file, "--history", history, "--as-of", "2026-10-17");
    assertThat(run.status()).isZero();
    assertThat(run.rows("follow-up.csv", "priority")).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Story.class)
  void aLaterDueDateOpensANewPregnancy(Story story) throws IOException {
    String lost = "2025-11-01,8665-2,2025-09-20,;2025-11-01,77386006,,;2025-11-20,O03.9,,;";
    String next = "2026-03-02,11778-8,2026-10-08,;" + WEIGHED;
    assertThat(listed(story, lost + next)).containsExactly("act");
    assertThat(listed(story, lost, next)).containsExactly("act");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-10-01,O80,,",
        "2026-10-02,93857-1,2026-10-01,",
        "2026-10-02,93857-1,2026-10,",
        "2026-10-01,ANC.End.1,ANC.End.2,"
      })
  void aBirthKeepsHerVerdictsAndTakesHerOffTheList(String birth) throws IOException {
    for (Story story : Story.values()) {
      assertThat(story.check(folder, DATED + birth).verdicts("weeks")).containsExactly("20");
      assertThat(listed(story, DATED + birth)).isEmpty();
      assertThat(listed(story, DATED, birth)).isEmpty();
      assertThat(listed(story, birth, DATED)).isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource(Story.class)
  void aPartialDateDatesNothingAndIsNoFault(Story story) throws IOException {
    ShapeRun run =
        story.check(folder, DATED + "2026-04,11778-8,2026-11,;2026-04-01,8665-2,2026-02,");
    assertThat(run.verdicts("weeks")).containsExactly("20");
    assertThat(run.rejections("code")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"8480-6,8462-4", "271649006,271650006", "ciel|5085,ciel|5086"})
  void aHighPressureListsOnlyAWomanWhoMayBePregnant(String systolic, String diastolic)
      throws IOException {
    String high = "2026-05-21," + systolic + ",165,mm[Hg];2026-05-21," + diastolic + ",112,mm[Hg]";
    for (Story story : Story.values()) {
      assertThat(night(story, history(), "2026-05-22", DATED + high)).containsExactly("act");
      assertThat(night(story, history(), "2026-05-22", "2021-03-01,O03,,;2022-05-01,O80,,;" + high))
          .isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"85354-9", "55284-4", "35094-2", "55417-0", "75367002"})
  void aPressureMayBeOneValue(String code) throws IOException {
    for (Story story : Story.values()) {
      assertThat(night(story, history(), "2026-05-22", DATED + "2026-05-21," + code + ",165/112,"))
          .containsExactly("act");
    }
  }

  static Stream<Arguments> codes() {
    Vocabulary words = Vocabulary.of(Concept.class);
    return Stream.of(Concept.values())
        .filter(concept -> !concept.isPressure())
        .flatMap(
            concept ->
                words.terms(concept.name().toLowerCase(Locale.ROOT).replace('_', ' ')).stream()
                    .filter(term -> !term.language().equals("name"))
                    .map(term -> Arguments.of(concept, term.language() + "|" + term.text())));
  }

  /** Each story gives its result only if the code is understood. */
  @ParameterizedTest
  @MethodSource("codes")
  void everyCodeIsUnderstood(Concept concept, String code) throws IOException {
    String undated = DATED.substring(DATED.indexOf(';') + 1);
    String alone = "2026-03-02,8665-2,2026-01-01,;" + WEIGHED;
    String ended = DATED + "2026-07-01,29463-7,66,kg;2026-06-01,";
    String rows =
        switch (concept) {
          case WEIGHT, DELIVERY_WEIGHT -> DATED.replace("29463-7", code);
          case HEIGHT -> DATED.replace("8302-2", code);
          case PRE_WEIGHT -> DATED.replace("56077-1", code);
          case LMP -> DATED.replace("8665-2", code);
          case DUE_DATE, ULTRASOUND_DUE_DATE, PERIOD_DUE_DATE ->
              undated + "2026-03-02," + code + ",2026-10-08,";
          case WEEKS -> undated + "2026-05-21," + code + ",20,wk";
          case DAYS -> undated + "2026-05-21," + code + ",140,d";
          case FETUSES -> DATED + "2026-03-02," + code + ",2,";
          case TWINS -> DATED + "2026-03-02," + code + ",,";
          case STATUS -> alone + "2026-03-02," + code + ",77386006,";
          case PREGNANT -> alone + "2026-03-02," + code + ",,";
          case END_DATE -> ended + code + ",2026-06-01,";
          case CLOSING -> ended + code + ",ANC.End.4,";
          default -> ended + code + ",,";
        };
    for (Story story : Story.values()) {
      ShapeRun run = story.check(folder, rows);
      if (concept == Concept.STATUS || concept == Concept.PREGNANT) {
        assertThat(run.verdicts("verdict")).containsExactly("unrated");
        continue;
      }
      assertThat(run.verdicts("weeks", "bmi", "gain_kg")).containsExactly("20 23.43 4");
      if (concept == Concept.TWINS || concept == Concept.FETUSES) {
        assertThat(run.verdicts("max_gain_kg"))
            .isNotEqualTo(story.check(folder, DATED).verdicts("max_gain_kg"));
      }
    }
  }

  /** Returns her priority at 41w2d, after each of these nights. */
  private List<String> listed(Story story, String... nights) throws IOException {
    String history = history();
    List<String> listed = List.of();
    for (String rows : nights) {
      listed = night(story, history, "2026-10-17", rows);
    }
    return listed;
  }

  private List<String> night(Story story, String history, String day, String rows)
      throws IOException {
    ShapeRun run = story.check(folder, rows, "--history", history, "--as-of", day);
    assertThat(run.status()).isZero();
    return run.rows("follow-up.csv", "priority");
  }

  private String history() throws IOException {
    return Files.createTempDirectory(folder, "h").resolve("h.db").toString();
  }
}
