package dev.docket.input.shape.filter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.docket.core.Findings;
import dev.docket.core.SetupException;
import java.util.List;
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
          Região==F; F; true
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
    RowFilter.Bound bound = RowFilter.of(List.of(condition)).bind(List.of("id", "Região"));
    assertEquals(kept, bound.keeps(new String[] {"1", cell}));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sex", "=F", " =F", "age>=18", "age<18", "sex<>M", ""})
  void refusesWhatIsNoCondition(String text) {
    assertThrows(SetupException.class, () -> RowFilter.of(List.of(text)));
  }

  @Test
  void everyConditionMustHold() {
    RowFilter.Bound bound = RowFilter.of(List.of("sex=F", "uf=SP")).bind(List.of("uf", "sex"));
    assertTrue(bound.keeps(new String[] {"SP", "F"}));
    assertFalse(bound.keeps(new String[] {"RJ", "F"}));
  }

  @Test
  void aColumnThatNoFileHasIsAFailure() {
    RowFilter filter = RowFilter.of(List.of("sex=F"));
    RowFilter.Bound without = filter.bind(List.of("id"));
    assertTrue(without.keeps(new String[] {"1"}));
    assertEquals("column-absent", without.remarks().get(0).code());
    assertTrue(filter.findings().notices().get(0).failing());

    filter.bind(List.of("SEX"));
    assertEquals(Findings.NONE, filter.findings());
  }
}
