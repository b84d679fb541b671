package dev.docket.weightgain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What becomes of a verdict when a column is only guessed at. A gain of 5 kg is normal at week 20,
 * and insufficient for the whole pregnancy or for twins at week 20.
 */
class UnreadColumnsTest {
  private static final String BODY = "height_m;pre_weight_kg;weight_kg;";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GA|20|normal
          GA||unrated no-gestational-age
          weeks;Peso ao nascer;Altura uterina;Unidade|20;3200;20;Centro|normal
          """)
  void aColumnIsReadOnlyUnderAFieldsName(String header, String row, String expected) {
    String cells = row == null ? "" : row;
    assertThat(Exam.cells(Exam.one(BODY + header, "1.60;60;65;" + cells), "verdict", "warnings"))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "single,normal", "Única,normal", "single fetus,normal", "Gestação única,normal",
    "Twin,insufficient", "Dupla,insufficient", "GEMELAR,insufficient", "2 - Dupla,insufficient",
    "Tripla,unrated", "Tripla ou mais,unrated", "triplets,unrated"
  })
  void fetusesMayBeWords(String word, String verdict) {
    assertThat(Exam.one(BODY + "weeks;fetuses", "1.60;60;65;20;" + word).get("verdict"))
        .isEqualTo(verdict);
  }

  @Test
  void aBadValueUnderAFieldsOwnNameStillRejects() {
    assertThat(Exam.rejection(BODY + "fetuses", "1.60;60;65;1 twin")).contains("not a number");
  }

  @Test
  void theSummaryGivesTheLineThatSettlesIt() {
    Invocation run = Exam.run(BODY + "weeks_elapsed", List.of("1.60;60;65;20"));
    assertThat(run.err()).contains("\"columns\": {\"weeks\": \"weeks_elapsed\"}");
  }

  @Test
  void aKeptColumnIsNotUnread() {
    String file = BODY + "weeks_elapsed\n1.60;60;65;20\n";
    Invocation run =
        Invocation.feed(file, "check", "-", "--format", "csv", "--keep", "weeks_elapsed");
    assertThat(run.out()).contains("insufficient").doesNotContain("unread-column");
  }
}
