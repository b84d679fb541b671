package dev.docket.input.bind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Carried;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Judge;
import dev.docket.core.Options;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.pens.PenLayoutEvaluator;
import dev.docket.weightgain.WeightGainEvaluator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which field a header is taken for, with the evaluators' real vocabularies. */
class HeaderWordsTest {
  private static final Binder.JobColumns NO_RULES =
      new Binder.JobColumns(Optional.empty(), Map.of(), Carried.NONE, null, Map.of(), Map.of());
  private static final Binder ALL =
      new Binder(
          List.of(new WeightGainEvaluator(), new PenLayoutEvaluator(), new LightsOutEvaluator()),
          NO_RULES);

  /** With nothing required, as with a history, any field may be the one that lacks a column. */
  private static final Binder VISITS = new Binder(List.of(new NothingRequired()), NO_RULES);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GA|weeks
          GA (weeks)|weeks
          ga_wks|weeks
          gestAgeWeeks|weeks
          gestage|weeks
          gest_wk_now|weeks
          Weeks pregnant|weeks
          Gestational age at visit (weeks):|weeks
          Idade gest. (sem)|weeks
          IG na consulta|weeks
          Edad gestacional (semanas)|weeks
          anc/weeks|weeks
          Semanas e dias|weeks
          GA (weeks + days)|weeks
          group_ab12/gest_age_weeks|weeks
          GA (days)|days
          IG em dias|days
          IG (meses)|gestational_months
          visit/weight|weight
          vitals.weight_lb|weight_lb
          Weight today (pounds)|weight_lb
          Peso da gestante (kg)|weight_kg
          Peso materno|weight
          Weight (st)|weight_st
          mother-height_cm|height_cm
          Maternal height in inches|height_in
          Talla (cm)|height_cm
          Pregravid weight (lb)|pre_weight_lb
          prepreg_wt|pre_weight
          anc-pre-weight|pre_weight
          Peso pregestacional|pre_weight
          Weight before pregnancy|pre_weight
          FUM|lmp
          lmp_date|lmp
          Data da DUM|lmp
          FPP|due_date
          Estimated date of delivery|due_date
          Encounter date|visit_date
          dt_consulta|visit_date
          Date of visit (dd/mm/yyyy):|visit_date
          Date of delivery|end_date
          Tipo de gravidez|fetuses
          preg/fetuses|fetuses
          Nº de fetos|fetuses
          num_fetuses|fetuses
          Idade da mãe|age
          Mother's date of birth|birth_date
          MRN|id
          mother/id|id
          per_rows|per_row
          """)
  void aHeaderIsMatchedByItsWords(String header, String field) {
    Binder.FieldName found = ALL.fieldOf(header).orElseThrow();
    String name = found.unit() == null ? found.field().stem() : found.field().nameIn(found.unit());
    assertThat(name).isEqualTo(field);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Birth weight",
        "birthweight_g",
        "baby/weight",
        "Peso ao nascer",
        "Peso do bebê",
        "Peso do RN (g)",
        "Peso fetal estimado",
        "Estimated fetal weight",
        "Weight gain",
        "Ganho de peso",
        "Peso (%)",
        "Peso/altura",
        "Weight-for-length",
        "Altura uterina",
        "Altura uterina (cm)",
        "Altura (uterina)",
        "fundal-height",
        "Fundal height (cm)",
        "Altura do fundo uterino",
        "Unidade",
        "Unidade de saúde",
        "Cidade",
        "weekday",
        "Dia da semana",
        "Prioridade",
        "Paridade",
        "Usage",
        "Fotos",
        "Gravidez",
        "Gestações",
        "Risco gestacional",
        "Diabetes gestacional",
        "Semana epidemiológica",
        "cigarros/dia",
        "doses/semana",
        "father.age",
        "Age group",
        "lab/date",
        "facility/id",
        "Next visit date",
        "Data da próxima consulta",
        "Data do cadastro",
        "Tipo de parto",
        "Batimentos fetais",
        "Fetal heart rate",
        "Local de nascimento",
        "Birth order",
        "DOB_YY",
        "DOB_WK",
        "Event Name",
        "Dias desde o último atendimento médico",
        "Última medição de pressão arterial",
        "Data da última medição de pressão arterial",
        "Última consulta de puerpério",
        "Quantidade de atendimentos até 12 semanas no pré-natal",
        "Quantidade de medições simultâneas de peso e altura",
        "min_gain_kg",
        "kg_per_week",
        "visit_group",
        "BMI (kg/m²)",
        "IMC pré-gestacional",
        "Weeks since last visit"
      })
  void aLookAlikeNeitherMatchesNorWarns(String header) {
    Header bound = VISITS.bind(List.of("DPP", header));
    assertThat(bound.feeds()).containsOnlyKeys("due_date");
    assertThat(bound.refusal()).isEmpty();
    assertThat(bound.remarks()).isEmpty();
  }

  @Test
  void aSpecificHeaderOutranksABareDate() {
    assertThat(VISITS.bind(List.of("Data", "dt_atendimento")).feeds().get("visit_date"))
        .containsExactly("dt_atendimento", "Data");
    assertThat(VISITS.bind(List.of("Fecha", "Fecha de la consulta")).feeds().get("visit_date"))
        .startsWith("Fecha de la consulta");
  }

  @Test
  void aVagueNameInAGroupCountsBesideAnotherOfThatGroup() {
    assertThat(VISITS.bind(List.of("form2/weight", "form2/date", "lab/date")).feeds())
        .containsEntry("visit_date", List.of("form2/date"));
  }

  @Test
  void eachUseSaysHowSureItIs() {
    Binder.JobColumns rules =
        new Binder.JobColumns(
            Optional.empty(),
            Map.of("height", List.of("X")),
            Carried.NONE,
            null,
            Map.of(),
            Map.of());
    Binder binder = new Binder(List.of(new NothingRequired()), rules);
    assertThat(binder.bind(List.of("X", "peso", "gest_wk")).uses())
        .extracting(ColumnUse::certainty)
        .containsExactly(Certainty.MAPPED, Certainty.EXACT, Certainty.LOOSE);
  }

  private static final class NothingRequired implements Evaluator {
    @Override
    public Declaration declaration() {
      Declaration gain = WeightGainEvaluator.DECLARATION;
      List<Field<?>> none = List.of();
      return new Declaration(
          "visit", gain.messages(), none, gain.fields(), List.of(), List.of(), List.of());
    }

    @Override
    public Judge configure(Options options) {
      throw new UnsupportedOperationException();
    }
  }
}
