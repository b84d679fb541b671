package dev.docket.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Docket;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailOnTest {
  @ParameterizedTest
  @CsvSource({
    "adolescent, 1",
    "normal, 1",
    "'excessive,weight-loss,unread-column', 0",
    "adolescents, 2"
  })
  void aVerdictOrAWarningThatOccursFailsTheRun(String failOn, int status) {
    String visits = "height_m,pre_weight_kg,weight_kg,weeks,age\n1.60,60,65,20,16\n";

    assertThat(Docket.feed(visits, "check", "-", "--fail-on", failOn).status()).isEqualTo(status);
  }
}
