package dev.docket.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.docket.core.Carried;
import dev.docket.core.Question;
import dev.docket.core.SetupException;
import dev.docket.weightgain.WeightGainEvaluator;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which column feeds which field. */
class HeadersTest {
  private Desk desk;

  @BeforeEach
  void open(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "id|id,patient_id,record_id,prontuário,N° Prontuário,CNS,CPF,CO_PESSOA_SISVAN",
        "height|altura,height,estatura,Última medição de altura,NU_ALTURA",
        "height_m|Altura (m),height_m,ALTURA EM METROS",
        "height_cm|heightCm,Altura [cm],altura_cm",
        "pre_weight|peso pré-gestacional,peso inicial,peso antes,pre-pregnancy weight,pre_weight",
        "pre_weight_kg|Peso pré-gestacional (kg),Peso pre\u0301-gestacional (Kg),preWeightKg",
        "weight|PESO_ATUAL,current weight,peso,weight,Última medição de peso,NU_PESO",
        "weight_lb|Weight (lbs),weight in pounds",
        "visit_date|Data da última medição de peso e altura,data da pesagem,Data da consulta",
        "visit_date|DT_ACOMPANHAMENTO,data,date,Data (dd/mm/aaaa)",
        "due_date|DPP,EDD,DPP (DUM)",
        "lmp|DUM,D.U.M.,last menstrual period",
        "weeks|IG,idade gestacional,semanas,gestational age,IG (DUM) (semanas)",
        "weeks|IG (ecografia obstétrica) (semanas)",
        "days|IG (ecografia obstétrica) (dias),IG (DUM) (dias)",
        "age|idade,NU_IDADE_ANO",
        "birth_date|Data de nascimento"
      })
  void realExportsHeadersFeedTheirFields(String field, String headers) {
    desk.evaluators(new WeightGainEvaluator());
    for (String header : headers.split(",", -1)) {
      assertThat(desk.csv(header + ";fetuses\n").file().columns())
          .containsEntry(field, List.of(header));
    }
  }

  @Test
  void twoColumnsOfOneFieldFillEachOthersGapsUnlessTheyDiffer() {
    String header = "CPF;peso;CNS;altura;peso atual\n";
    assertThat(desk.csv(header + "1;61,0;2;1,6;61\n3;62;-;1,6;-\n").records)
        .containsExactly("2 2 1.6 61", "3 3 1.6 62");
    Seen differing = desk.csv(header + "1;60;2;1,6;61\n3;62;-;1,6;-\n");
    assertThat(differing.records).isEmpty();
    assertThat(differing.file().questions()).extracting(Question::field).containsExactly("weight");
  }

  @Test
  void keysThatDifferOnlyInSpellingAreAskedAbout() {
    assertThat(desk.json("{\"height\":1.6,\"weight\":60,\"Weight\":61}").file().questions())
        .extracting(Question::field)
        .containsExactly("weight");
  }

  @Test
  void weeksAndDaysComeFromOnePairOfColumns() {
    String header =
        "altura;peso;IG (DUM) (semanas);IG (DUM) (dias);"
            + "IG (ecografia obstétrica) (semanas);IG (ecografia obstétrica) (dias)\n";
    desk.map("weeks", "IG (ecografia obstétrica) (semanas)", "IG (DUM) (semanas)");
    assertThat(desk.csv(header + "2;60;20;6;21;1\n2;60;20;6;-;-\n2;60;20;6;21;-\n").records)
        .containsExactly("2  2 60 21 1", "3  2 60 20 6", "4  2 60 21");
  }

  @Test
  void twoEqualHeadersRefuseTheFileAndAreBothNamed() {
    Seen seen = desk.csv("altura,Peso,Peso\n1.6,60,61\n");
    assertThat(seen.records).isEmpty();
    assertThat(seen.statuses()).containsExactly("f.csv refused two-columns");
    assertThat(seen.file().remarks().get(0).toString())
        .contains("\"Peso\" (column 2)", "\"Peso\" (column 3)");
  }

  @ParameterizedTest
  @CsvSource({"id", "patient_id"})
  void anExportersIdGivesWayToThePatients(String id) {
    assertThat(desk.csv("_id," + id + ",altura,peso\n554,1,1.6,60\n570,2,1.6,61\n").records)
        .containsExactly("2 1 1.6 60", "3 2 1.6 61");
  }

  @Test
  void headersThatDifferOnlyInSpellingAreAskedAbout() {
    assertThat(desk.csv("altura,Peso,PESO\n1.6,60,61\n").file().questions())
        .extracting(Question::field)
        .containsExactly("weight");
    assertThat(desk.map("weight", "PESO").csv("altura,Peso,PESO\n1.6,60,61\n").records)
        .containsExactly("2  1.6 61");
  }

  @Test
  void aHeaderThatLacksAFieldSaysWhatItHasAndWhatToDo() {
    Seen seen = desk.csv("Relatório\nid;altura;massa\n1;1,6;60\n");
    assertThat(seen.statuses()).containsExactly("f.csv refused lacks-fields");
    assertThat(seen.file().remarks().get(0).toString())
        .contains("has height_m", "needs weight_kg", "\"columns\"", "lack it");
    assertThat(seen.file().detected())
        .containsEntry("header_line", 2L)
        .containsEntry("separator", ";");
  }

  @Test
  void aHeaderThatNobodyKnowsSaysWhatEachEvaluatorNeeds() {
    Seen seen = desk.csv("Report\nALT,MASSA\n160,60\n");
    assertThat(seen.statuses()).containsExactly("f.csv refused no-header");
    assertThat(seen.file().remarks().get(0).toString()).contains("height_m, weight_kg", "board");
    assertThat(seen.file().detected()).containsEntry("header_line", 2L);
  }

  @Test
  void aUnitThatIsNotKnownIsNotTakenForTheUsualOne() {
    assertThat(desk.csv("altura,Peso (g)\n1.6,60000\n").statuses())
        .containsExactly("f.csv refused column-unit");
    assertThat(desk.csv("altura,peso\nm,g\n1.6,60000\n").records).endsWith("3 !column-unit");
    assertThat(desk.csv("altura (cm),peso\nm,kg\n1.6,60\n").records).endsWith("3 !two-units");
  }

  @Test
  void aJobsOwnHeadersComeFirstAndTheAliasesServeOtherFiles() {
    desk.map("height_cm", "ALT", "A2").map("weight", "peso_lb");
    assertThat(desk.csv("altura,A2,alt,peso_lb\n9,161,160,130\n9,161,,130\n").records)
        .containsExactly("2  160 cm 130 lb", "3  161 cm 130 lb");
    assertThat(desk.csv("altura,peso\n1.6,60\n").records).containsExactly("2  1.6 60");
  }

  @Test
  void aJobCannotMapAFieldThatDoesNotExist() {
    assertThatThrownBy(() -> desk.map("hieght_cm", "ALT").source("."))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining("height_cm");
  }

  @Test
  void aRecordGoesToTheEvaluatorItNamesElseTheJobsElseTheOneItFits() {
    String text = "evaluator,board,pens\n,10/01,\n,,1x/01\nyard,10/01,11/00\n,1,1\nyrad,,1\n";
    assertThat(desk.csv(text).records)
        .containsExactly(
            "2  10/01",
            "3  1x/01",
            "4  11/00",
            "5 !several-evaluators",
            "6 !unknown-evaluator evaluator");
    assertThat(desk.evaluator("puzzle").csv(text).records)
        .startsWith("2  10/01", "3 !missing-field board", "4  11/00", "5  1");
  }

  @Test
  void onlyTheColumnsAskedForTravelWithACase() {
    desk.carry(new Carried(List.of("nome"), Optional.of("unit"), List.of()));
    Seen seen = desk.csv("Nome,phone,altura,peso\nAna,555,1.6,60\n");
    assertThat(seen.cases.get(0).carried(0)).isEqualTo("Ana");
    assertThat(seen.cases.get(0).carried(1)).isEmpty();
    assertThat(seen.statuses()).containsExactly("f.csv read carried-absent");
  }

  @Test
  void aTitleThatIsAFieldsNameIsNoHeaderWhereNothingIsRequired() {
    desk.evaluators(Kinds.LENIENT_VISIT);
    assertThat(desk.csv("Date\nPeso;Todos\nid;peso;DUM\n7;60;25/04/2026\n").records)
        .containsExactly("4 7 60 2026-04-25");
  }
}
