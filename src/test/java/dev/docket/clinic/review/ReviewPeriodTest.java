package dev.docket.clinic.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.docket.core.SetupException;
import java.time.LocalDate;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewPeriodTest {
  @ParameterizedTest
  @CsvSource({
    "          ,           , 2026-10-31, 2026-09-01, 2026-09-30",
    "          ,           , 2027-01-01, 2026-12-01, 2026-12-31",
    "          ,           , 2028-03-15, 2028-02-01, 2028-02-29",
    "2026-07-01,           , 2026-10-09, 2026-07-01, 2026-09-30",
    "2026-10-01,           , 2026-10-09, 2026-10-01, 2026-10-31",
    "          , 2026-06-20, 2026-10-09, 2026-06-01, 2026-06-20",
    "2026-06-20, 2026-06-20, 2026-10-09, 2026-06-20, 2026-06-20",
  })
  void fillsInTheDatesThatAreNotGiven(
      LocalDate from, LocalDate to, LocalDate today, LocalDate first, LocalDate last) {
    assertThat(ReviewPeriod.of(Optional.ofNullable(from), Optional.ofNullable(to), today))
        .isEqualTo(new ReviewPeriod(first, last));
  }

  @Test
  void isCutIntoCalendarMonths() {
    assertThat(period("2026-12-15", "2027-02-10").months())
        .containsExactly(
            period("2026-12-15", "2026-12-31"),
            period("2027-01-01", "2027-01-31"),
            period("2027-02-01", "2027-02-10"));
  }

  @Test
  void refusesToRunBackwardsOrPastTenYears() {
    assertThat(period("2017-01-31", "2026-12-31").months()).hasSize(120);
    assertThatThrownBy(() -> period("2016-12-31", "2026-12-01"))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining("at most 120 months");
    assertThatThrownBy(() -> period("2026-09-02", "2026-09-01"))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining("after its end");
  }

  private static ReviewPeriod period(String from, String to) {
    return ReviewPeriod.of(
        Optional.of(LocalDate.parse(from)), Optional.of(LocalDate.parse(to)), LocalDate.EPOCH);
  }
}
