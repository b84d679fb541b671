package dev.docket.input.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.docket.core.Findings;
import dev.docket.core.SetupException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RowFilterTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          Região=F; f; true
          regiao = F ; ' F '; true
          Região=F; Female; false
          Região=F; ''; false
          Região!=M; F; true
          Região!=M; m; false
          Região!=M; ''; true
          Região!=; ''; false
          Região=sao paulo, Pará; SÃO PAULO; true
          Região=sao paulo, Pará; para; true
          Região!=SP,RJ; rj; false
          Região!=SP,RJ; MG; true
          Região=Centro, Norte; Centro, Norte; true
          Região=2; 2.0; true
          Região=15; 1.5; false
          Região=1; -1; false
          """)
  void comparesValuesWithoutCaseOrAccents(String condition, String cell, boolean kept) {
    RowFilter.Bound bound = filter(condition).bind(List.of("id", "Região"));
    assertThat(bound.keeps(new String[] {"1", cell})).isEqualTo(kept);
  }

  @ParameterizedTest
  @ValueSource(strings = {"=F", "!=F", "age>=18", "age<=18", "sex==F"})
  void refusesWhatIsNoCondition(String text) {
    assertThatThrownBy(() -> filter(text)).isInstanceOf(SetupException.class);
  }

  @Test
  void everyConditionMustHold() {
    RowFilter.Bound bound = filter("sex=F", "uf=SP").bind(List.of("uf", "sex"));
    assertThat(bound.keeps(new String[] {"SP", "F"})).isTrue();
    assertThat(bound.keeps(new String[] {"RJ", "F"})).isFalse();
  }

  @Test
  void aColumnThatNoFileHasIsAFailure() {
    RowFilter filter = filter("sex=F");
    RowFilter.Bound without = filter.bind(List.of("id"));
    assertThat(without.keeps(new String[] {"1"})).isTrue();
    assertThat(without.remarks().get(0).code()).isEqualTo("column-absent");
    assertThat(filter.findings().notices().get(0).failing()).isTrue();

    filter.bind(List.of("SEX"));
    assertThat(filter.findings()).isEqualTo(Findings.NONE);
  }

  private static RowFilter filter(String... conditions) {
    Map<String, List<String>> where = new LinkedHashMap<>();
    for (String condition : conditions) {
      String[] sides = condition.split("=", 2);
      where.put(sides[0], List.of(sides[1].split(",", -1)));
    }
    return RowFilter.of(where);
  }
}
