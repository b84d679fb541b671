package dev.docket.clinic.followup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.clinic.record.Teams;
import dev.docket.clinic.record.Women;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TriageTest {
  /** The reasons for {@code act} and {@code confirm-weight} on the day of her last weighing. */
  @ParameterizedTest
  @CsvSource({
    // A fall counts from 2.5 kg, after week 13, and since her previous visit however long ago.
    "140:66 147:63.5, falling-weight",
    "140:66 147:63.51, ''",
    "140:66 142:63.5, falling-weight",
    "100:66 160:63.5, falling-weight",
    "84:62 91:59, ''",
    "85:62 92:59, falling-weight",
    // A steady fall or climb is judged against each visit 7 to 28 days earlier.
    "140:66 154:65 168:63.5, falling-weight",
    "139:66 154:65 168:63.5, ''",
    "140:64 147:65.3 154:66.6, rapid-gain",
    "140:64 154:66.2 168:68.1, rapid-gain",
    "139:63 154:66.2 168:68.1, ''",
    // Only trusted weights raise or end an alarm.
    "140:69 154:96, doubted-weight",
    "140:69 154:50, doubted-weight",
    "140:69 154:96 168:70, ''",
    "140:64 147:67 154:96, rapid-gain doubted-weight",
    "140:69 154:79 161:79.5, rapid-gain"
  })
  void alarmsGoByTrustedWeights(String weighings, String reasons) {
    int lastDay = Integer.parseInt(weighings.replaceAll(".* |:[^ ]*$", ""));

    assertThat(pressing("0:60 " + weighings, lastDay, Map.of())).isEqualTo(reasons);
  }

  @ParameterizedTest
  @CsvSource({
    "70:96 105:69 140:70.5, ''",
    "147:57 154:75 161:75.5, ''",
    "70:85 105:69 140:70.5, weight-loss"
  })
  void aFirstWeighingThatASlipExplainsRaisesNoAlarm(String weighings, String reasons) {
    assertThat(pressing(weighings, 161, Map.of())).isEqualTo(reasons);
  }

  @Test
  void aLaterWeighingSettlesNoDoubtOfAnEarlierNight() {
    assertThat(pressing("0:60 140:69 154:79 161:79.5", 155, Map.of())).isEqualTo("doubted-weight");
  }

  @ParameterizedTest
  @CsvSource({
    "falling_weight_kg, 1, 140:66 147:65, falling-weight",
    "rapid_gain_kg, 1, 140:64 147:65.5, rapid-gain",
    "trend_to_days, 40, 110:66 140:65 147:63.5, falling-weight",
    "post_term_week, 21, 140:65 147:65, post-term"
  })
  void theLimitsAreOptions(String option, String value, String weighings, String reasons) {
    assertThat(pressing("0:60 " + weighings, 147, Map.of())).isEmpty();
    assertThat(pressing("0:60 " + weighings, 147, Map.of(option, value))).isEqualTo(reasons);
  }

  private static String pressing(String weighings, int day, Map<String, String> options) {
    ListRules rules = new ListRules(Women.night(day, options), new Teams(List.of()), null);
    return rules.standing(Women.weighed(weighings)).reasons().stream()
        .filter(reason -> reason.priority().place() <= Priority.CONFIRM_WEIGHT.place())
        .map(reason -> reason.message().code())
        .collect(Collectors.joining(" "));
  }
}
