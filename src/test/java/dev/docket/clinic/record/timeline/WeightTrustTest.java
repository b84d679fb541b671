package dev.docket.clinic.record.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.clinic.record.Women;
import dev.docket.core.Decimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeightTrustTest {
  /**
   * From week 20 to week 22 she is expected to gain 0.8 kg, give or take 5.6. From her weight
   * before to week 20 it is 2.8 kg, give or take 11.
   */
  @ParameterizedTest
  @CsvSource({
    "140:65 154:71.4, TRUSTED TRUSTED",
    "140:65 154:71.41, TRUSTED DOUBTED",
    "140:65 154:60.2, TRUSTED TRUSTED",
    "140:65 154:60.19, TRUSTED DOUBTED",
    "0:60 140:73.8, TRUSTED",
    "0:60 140:73.81, DOUBTED",
    "0:60 70:68, TRUSTED",
    "0:60 70:68.01, DOUBTED",
    "140:120, TRUSTED",
    "140:69 154:96 168:70, TRUSTED PASSED_OVER TRUSTED",
    "140:69 154:79 168:80, TRUSTED TRUSTED TRUSTED",
    "140:69 154:96 168:50, TRUSTED PASSED_OVER DOUBTED",
    "140:69 154:76 168:76, TRUSTED PASSED_OVER TRUSTED"
  })
  void aWeightTooFarFromTheExpectedOneIsDoubtedUntilTheNextSettlesIt(
      String weighings, String trust) {
    assertThat(of(weighings, Map.of()).stream().map(one -> one.trust().name()))
        .containsExactly(trust.split(" ", -1));
  }

  @Test
  void theLimitsAreOptions() {
    assertThat(of("140:65 154:69", Map.of("doubt_kg", "2")).get(1).trust())
        .isEqualTo(Weighing.Trust.DOUBTED);
  }

  @ParameterizedTest
  @CsvSource({"96.5, 69.5", "169.5, 69.5", "153, 69.4", "82, "})
  void aCommonSlipIsNamed(String typed, String meant) {
    assertThat(of("140:69 154:" + typed, Map.of()).get(1).doubt().likelyKg())
        .isEqualTo(meant == null ? null : Decimal.parse(meant));
  }

  @Test
  void everyVisitIsComparedWithTheLastTrustedOne() {
    assertThat(
            of("0:64 140:69 154:96 168:71", Map.of()).stream()
                .map(one -> String.valueOf(one.kgPerWeek())))
        .containsExactly("null", "13.50", "0.50");
  }

  private static List<Weighing> of(String weighings, Map<String, String> options) {
    PatientTimeline timeline =
        new PatientTimeline(Women.weighed(weighings), Women.night(0, options).rules());
    return timeline.weighings(timeline.pregnancies().latest(Women.LMP));
  }
}
