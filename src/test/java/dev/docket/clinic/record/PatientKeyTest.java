package dev.docket.clinic.record;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatientKeyTest {
  @ParameterizedTest
  @CsvSource({
    "000.104.211-49, 00010421149",
    "700 0000 0000 0005, 700000000000005",
    "4471.0, 4471",
    "4.000, 4.000",
    "4471.5, 4471.5",
    "007, 007",
    "12-A, 12-A"
  })
  void aPlainKeyDropsOnlyWhatTwoSpellingsMayDifferIn(String typed, String plain) {
    assertThat(PatientKey.plain(typed)).isEqualTo(plain);
  }

  @ParameterizedTest
  @CsvSource({
    "10421149, 00010421149",
    "104.211-49, 00010421149",
    "10421151, 10421151",
    "700000000000005, 700000000000005",
    "none, none"
  })
  void aCpfIsPaddedOnlyIfItsCheckDigitsThenHold(String plain, String padded) {
    assertThat(PatientKey.padded(plain)).isEqualTo(padded);
  }

  @ParameterizedTest
  @CsvSource({"99999999999, true", "000000000000000, true", "99999999990, false", "777, false"})
  void aCpfOrCnsOfOneDigitIsAPlaceholder(String plain, boolean placeholder) {
    assertThat(PatientKey.isPlaceholder(plain)).isEqualTo(placeholder);
  }
}
