package dev.docket.clinic.shape.observations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.input.shape.ShapeRun;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A last period on 1 January 2026 makes 21 May 20w0d. 60 kg at 1.60 m is a BMI of 23.43. */
class LongShapeTest {
  @TempDir Path folder;

  @Test
  void readsAnOpenMrsObsTable() throws IOException {
    ShapeRun run =
        check(
            """
            obs_id,person_id,concept_id,obs_datetime,value_coded,value_datetime,value_numeric,value_modifier,voided
            1,7,1427,2026-03-02 10:00:00,NULL,2026-01-01 00:00:00,NULL,NULL,0
            2,7,5090,2026-03-02 10:00:00,NULL,NULL,160,NULL,0
            3,7,9001,2026-03-02 10:00:00,NULL,NULL,60,NULL,0
            4,7,5089,2026-05-21 10:00:00,NULL,NULL,46,NULL,1
            5,7,5089,2026-05-21 10:05:00,NULL,NULL,64,NULL,0
            6,7,5085,2026-05-21 10:05:00,NULL,NULL,110,NULL,0
            7,7,5089,2026-06-21 10:05:00,NULL,NULL,150,>,0
            """,
            "--columns",
            "pre_weight_kg=9001");
    assertThat(run.verdicts("id", "line", "weeks", "bmi", "gain_kg"))
        .containsExactly("7 6 20 23.43 4");
    assertThat(run.rejections("line", "code")).containsExactly("8 comparator");
    assertThat(run.context()).isEqualTo(Map.of("lends", 3, "pressure-unused", 1, "withdrawn", 1));
  }

  @Test
  void namesMatchAsHeadersDoAndMayGiveTheUnit() throws IOException {
    ShapeRun run =
        check(
            """
            patient_id,name,concept_name,date,value
            7,Dias,LAST MENSTRUAL PERIOD,2026-03-02,2026-01-01
            7,Dias,Height (in),2026-03-02,63
            7,Dias,Pre-pregnancy weight (lb),2026-03-02,130
            7,Dias,Weight (lb),2026-05-21,140
            7,Dias,Birth weight (kg),2026-05-21,3.1
            7,Dias,Estimated fetal weight,2026-05-21,350
            7,Dias,Fundal height (cm),2026-05-21,20
            7,Dias,Pulse,2026-05-21,80
            """,
            "--keep",
            "name");
    assertThat(run.verdicts("name", "weeks", "gain_kg", "warnings"))
        .containsExactly("Dias 20 4.54");
    assertThat(run.context()).containsEntry("other-code", 4);
  }

  @Test
  void weightsWithNoUnitBesideInchesGetNoVerdict() throws IOException {
    ShapeRun run =
        check(
            """
            patient,date,name,value
            7,2026-03-02,LMP,2026-01-01
            7,2026-03-02,Height (in),63
            7,2026-03-02,Pre-pregnancy weight,130
            7,2026-05-21,Weight,134
            """);
    assertThat(run.verdicts("warnings")).isEmpty();
  }

  @Test
  void readsAPortugueseTableWhoseUnidadeIsAHealthUnit() throws IOException {
    ShapeRun run =
        check(
            """
            Unidade;Prontuário;Data;Medida;Valor
            Centro;7;02/03/2026;DUM;01/01/2026
            Centro;7;02/03/2026;Altura;1,60
            Centro;7;02/03/2026;Peso pré-gestacional;60
            Centro;7;07/05/2026;Peso;64,5
            """,
            "--keep",
            "Unidade");
    assertThat(run.verdicts("Unidade", "weeks", "gain_kg")).containsExactly("Centro 18 4.5");
  }

  @Test
  void theJobMapsASitesOwnColumnsAndCodes() throws IOException {
    ShapeRun run =
        check(
            "who,when,what,amount,in\n7,2026-05-21,W1,64000,g\n7,2026-05-21,G1,20,wk\n",
            "--columns",
            "id=who",
            "--columns",
            "visit_date=when",
            "--columns",
            "code=what",
            "--columns",
            "value=amount",
            "--columns",
            "unit=in",
            "--columns",
            "weight=W1",
            "--columns",
            "weeks=G1");
    assertThat(run.verdicts("id", "weeks", "warnings"))
        .containsExactly("7 20 no-height no-pre-weight");
  }

  @Test
  void aNameDoesNotOutrankAnUnknownLoincCode() throws IOException {
    ShapeRun run =
        check(
            """
            patient,date,code,description,value,units
            7,2026-03-02,8665-2,,2026-01-01,
            7,2026-05-21,8339-4,Weight,3.1,kg
            """);
    assertThat(run.rejections("code")).isEmpty();
    assertThat(run.context()).containsEntry("other-code", 1);
    assertThat(run.summary().toString()).contains("knows for a weight");
  }

  @Test
  void readsSyntheasObservationsConditionsAndPatients() throws IOException {
    Invocation.write(
        folder.resolve("csv/patients.csv"),
        "Id,BIRTHDATE,DEATHDATE,FIRST,GENDER\nana,2010-02-01,,Ana,F\nrui,1980-02-01,,Rui,M\n");
    Invocation.write(
        folder.resolve("csv/conditions.csv"),
        """
        START,STOP,PATIENT,ENCOUNTER,SYSTEM,CODE,DESCRIPTION
        2026-01-01,2026-10-01,ana,e1,http://snomed.info/sct,72892002,Normal pregnancy (finding)
        2026-01-01,,rui,e2,http://snomed.info/sct,59621000,Essential hypertension (disorder)
        """);
    Invocation.write(
        folder.resolve("csv/observations.csv"),
        """
        DATE,PATIENT,ENCOUNTER,CATEGORY,CODE,DESCRIPTION,VALUE,UNITS,TYPE
        2011-02-01T09:00:00Z,ana,e0,vital-signs,8302-2,Body Height,74.1,cm,numeric
        2011-02-01T09:00:00Z,ana,e0,vital-signs,29463-7,Body Weight,9.4,kg,numeric
        2025-11-01T09:00:00Z,ana,e3,vital-signs,8302-2,Body Height,160,cm,numeric
        2026-02-12T09:00:00Z,ana,e4,vital-signs,29463-7,Body Weight,60,kg,numeric
        2026-05-21T09:00:00Z,ana,e5,vital-signs,29463-7,Body Weight,64,kg,numeric
        2026-10-20T09:00:00Z,ana,e6,vital-signs,29463-7,Body Weight,63,kg,numeric
        2026-05-21T09:00:00Z,rui,e2,vital-signs,29463-7,Body Weight,84,kg,numeric
        """);
    ShapeRun undated = ShapeRun.check(folder.resolve("csv"), "--keep", "FIRST");
    assertThat(undated.status()).isZero();
    assertThat(undated.verdicts("FIRST", "verdict", "weeks"))
        .containsExactly("Ana unrated", "Ana unrated");
    assertThat(undated.context())
        .isEqualTo(Map.of("lends", 3, "no-pregnancy", 2, "other-code", 1, "outside-pregnancy", 3));
    assertThat(undated.summary().toString()).contains("72892002");

    ShapeRun dated = ShapeRun.check(folder.resolve("csv"), "--columns", "lmp=72892002");
    assertThat(dated.verdicts("verdict", "weeks", "bmi"))
        .containsExactly("unrated 6 23.43", "normal 20 23.43");
    assertThat(dated.verdicts("warnings").get(1)).contains("adolescent", "estimated-pre-weight");
  }

  @Test
  void aTableWithItsOwnWeightColumnStaysPlain() throws IOException {
    ShapeRun run =
        check(
            "id,date,weight,test,result\n7,2026-05-21,64,Hb,12\n",
            "--history",
            folder.resolve("h.db").toString());
    assertThat(run.verdicts("id")).containsExactly("7");
  }

  @Test
  void thePatientOutranksTheRowsOwnId() throws IOException {
    ShapeRun run =
        check(
            """
            id,patient_id,obs_date,obs_name,obs_value
            1,9,2026-05-21,weight,64
            2,9,2026-05-21,weeks,20
            3,8,2026-05-21,weight,64
            4,8,2026-05-21,Gravida,1
            """);
    assertThat(run.verdicts("id", "weeks")).containsExactly("9 20");
  }

  @Test
  void aMarkForNoValueIsNobodysId() throws IOException {
    ShapeRun run =
        check(
            """
            patient,date,name,value
            NaN,2026-03-02,lmp,2026-01-01
            #REF!,2026-05-21,weight,64
            """);
    assertThat(run.rejections("code")).containsExactly("no-patient", "no-patient");
  }

  @Test
  void readsAWorkbookWhoseValuesAreDatesAndNumbers() throws IOException {
    Path file = folder.resolve("long.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook book = new Workbook(out, "test", "1.0")) {
      Worksheet sheet = book.newWorksheet("Medidas");
      List<String> header = List.of("Paciente", "Data", "Medida", "Valor", "Unidade");
      for (int column = 0; column < header.size(); column++) {
        sheet.value(0, column, header.get(column));
      }
      for (int row = 1; row <= 3; row++) {
        sheet.value(row, 0, 7);
        sheet.value(row, 1, LocalDate.of(2026, 5, 7));
        sheet.style(row, 1).format("dd/mm/yyyy").set();
        sheet.value(row, 2, List.of("DUM", "Peso inicial", "Peso").get(row - 1));
      }
      sheet.value(1, 3, LocalDate.of(2026, 1, 8));
      sheet.style(1, 3).format("dd/mm/yyyy").set();
      sheet.value(2, 3, 60);
      sheet.value(3, 3, 64500);
      sheet.value(3, 4, "g");
    }
    assertThat(ShapeRun.check(file).verdicts("id", "weeks", "gain_kg")).containsExactly("7 17 4.5");
  }

  private ShapeRun check(String text, String... flags) throws IOException {
    return ShapeRun.check(Invocation.write(folder.resolve("long.csv"), text), flags);
  }
}
