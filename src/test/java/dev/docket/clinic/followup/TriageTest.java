package dev.docket.clinic.followup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.StoredPressure;
import dev.docket.clinic.record.Teams;
import dev.docket.clinic.record.Women;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    // A fall is judged against her highest weight since week 13.
    "112:66 140:64.2 168:62.4 196:60.6, falling-weight",
    "91:62 120:61 150:59.5, falling-weight",
    "90:62 120:61 150:59.5, ''",
    "140:66 154:65 168:63.5, falling-weight",
    "139:66 154:65 168:63.5, falling-weight",
    // A climb is judged against each visit of the last 28 days, however recent.
    "160:66 166:70, rapid-gain",
    "160:66 161:68.5, rapid-gain",
    "160:66 161:68.4, ''",
    "140:64 147:65.3 154:66.6, rapid-gain",
    "140:64 154:66.2 168:68.1, rapid-gain",
    "139:63 154:66.2 168:68.1, ''",
    // A doubted weight raises an alarm, unless swapped tens and units explain it. It ends none.
    "56:52.2, weight-loss doubted-weight",
    "160:66 168:72.5, rapid-gain doubted-weight",
    "140:69 154:169, rapid-gain doubted-weight",
    "140:69 154:78 161:96, rapid-gain doubted-weight",
    "140:69 154:69.5 154:73, rapid-gain",
    "140:69 154:69 154:96, ''",
    "140:69 154:96, doubted-weight",
    "140:69 154:50, weight-loss falling-weight doubted-weight",
    "140:69 154:96 168:70, ''",
    "140:64 147:67 154:96, rapid-gain doubted-weight",
    "140:69 154:79 161:79.5, rapid-gain"
  })
  void herWeightsRaiseAlarms(String weighings, String reasons) {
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
    assertThat(pressing("0:60 140:69 154:79 161:79.5", 155, Map.of()))
        .isEqualTo("rapid-gain doubted-weight");
  }

  @ParameterizedTest
  @CsvSource({
    "falling_weight_kg, 1, 140:66 147:65, falling-weight",
    "rapid_gain_kg, 1, 140:64 147:65.5, rapid-gain",
    "trend_to_days, 40, 110:61 140:66 147:67, rapid-gain",
    "post_term_week, 21, 140:65 147:65, post-term"
  })
  void theLimitsAreOptions(String option, String value, String weighings, String reasons) {
    assertThat(pressing("0:60 " + weighings, 147, Map.of())).isEmpty();
    assertThat(pressing("0:60 " + weighings, 147, Map.of(option, value))).isEqualTo(reasons);
  }

  @Test
  void aMoreExtremeWeightNeverTakesHerBelowConfirmWeight() {
    Random random = new Random(20261231);
    int alarms = 0;
    for (int woman = 0; woman < 400; woman++) {
      int tenths = 450 + random.nextInt(700);
      String earlier = "0:" + tenths / 10.0;
      int day = 30;
      for (int visit = random.nextInt(6); visit > 0; visit--) {
        day += 1 + random.nextInt(40);
        tenths += random.nextInt(80) - 30;
        earlier += " " + day + ":" + tenths / 10.0;
      }
      day += 1 + random.nextInt(40);
      for (int sign : new int[] {-1, 1}) {
        String alarm = sign > 0 ? ".*rapid-gain.*" : ".*(weight-loss|falling-weight).*";
        String without = pressing(earlier, day, Map.of());
        boolean raised = false;
        for (int kg = tenths; kg > 300 && kg < 2000; kg += sign * (1 + random.nextInt(40))) {
          String weighings = earlier + " " + day + ":" + kg / 10.0;
          String reasons = pressing(weighings, day, Map.of());
          assertThat(raised && reasons.isEmpty()).as(weighings).isFalse();
          raised |= without.isEmpty() && reasons.matches(alarm);
        }
        alarms += raised ? 1 : 0;
      }
    }
    assertThat(alarms).isGreaterThan(200);
  }

  @Test
  void aHigherPressureNeverLowersHerAlarm() {
    Random random = new Random(20261231);
    ListRules rules = new ListRules(Women.night(200, Map.of()), new Teams(List.of()), null);
    Patient woman = Women.weighed("0:60 196:68");
    LocalDate day = Women.LMP.plusDays(196);
    for (int trial = 0; trial < 100; trial++) {
      int upper = 100;
      int lower = 60;
      while (upper <= 300) {
        BloodPressure reading = BloodPressure.of(upper + "/" + lower, day);
        Patient measured =
            woman.withPressures(List.of(new StoredPressure(reading, new Run(1, day))));
        String high = upper >= 140 || lower >= 90 ? "high-pressure" : "";
        assertThat(Reason.codes(Reason.kinds(rules.standing(measured).reasons())))
            .as(reading.text())
            .isEqualTo(
                Stream.of(upper >= 160 || lower >= 110 ? "severe-pressure" : high)
                    .filter(code -> !code.isEmpty())
                    .toList());
        upper += random.nextInt(12);
        lower = Math.min(Math.min(200, upper - 1), lower + random.nextInt(12));
      }
    }
  }

  private static String pressing(String weighings, int day, Map<String, String> options) {
    ListRules rules = new ListRules(Women.night(day, options), new Teams(List.of()), null);
    return rules.standing(Women.weighed(weighings)).reasons().stream()
        .filter(reason -> reason.priority().place() <= Priority.CONFIRM_WEIGHT.place())
        .map(reason -> reason.message().code())
        .collect(Collectors.joining(" "));
  }
}
