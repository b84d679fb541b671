package dev.docket.clinic.followup;

import static dev.docket.clinic.followup.Reason.Kind.ABOVE_RANGE;
import static dev.docket.clinic.followup.Reason.Kind.NOT_WEIGHED;
import static dev.docket.clinic.followup.Reason.Kind.RAPID_GAIN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.clinic.record.ListState;
import java.time.LocalDate;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StayTest {
  private final NavigableSet<LocalDate> nightsRun = new TreeSet<>();
  private List<ListState> states = List.of();

  @ParameterizedTest
  @CsvSource({
    "ABOVE_RANGE, BELOW_RANGE, SAME since 1",
    "ABOVE_RANGE, NOT_WEIGHED, WORSE since 2",
    "RAPID_GAIN, DOUBTED_WEIGHT, BETTER since 2",
    "RAPID_GAIN, RAPID_GAIN, SAME since 1",
    "RAPID_GAIN, POST_TERM, WORSE since 1",
    "POST_TERM, PAST_DUE, WORSE since 2",
    "RAPID_GAIN, LEFT_ROSTER, WORSE since 2",
    "PAST_DUE, PAST_DUE, SAME since 1"
  })
  void aNightIsComparedWithTheOneBefore(Reason.Kind first, Reason.Kind then, String expected) {
    assertThat(night(1, first)).isEqualTo("NEW since 1");
    assertThat(night(2, then)).isEqualTo(expected);
  }

  @Test
  void aNightOffTheListBreaksHerStay() {
    night(1, NOT_WEIGHED);
    night(2, null);

    assertThat(night(3, NOT_WEIGHED)).isEqualTo("NEW since 3");
  }

  @Test
  void runningANightAgainChangesNeitherItNorALaterOne() {
    night(1, ABOVE_RANGE);
    assertThat(night(2, RAPID_GAIN)).isEqualTo("WORSE since 2");
    assertThat(night(3, RAPID_GAIN)).isEqualTo("SAME since 2");

    assertThat(night(3, RAPID_GAIN)).isEqualTo("SAME since 2");
    assertThat(night(2, RAPID_GAIN)).isEqualTo("WORSE since 2");
    night(2, null);
    assertThat(night(4, RAPID_GAIN)).isEqualTo("SAME since 2");
  }

  @Test
  void aNightRunUnderAWrongLaterDayDoesNotCount() {
    night(1, RAPID_GAIN);
    night(30, null);

    assertThat(night(2, RAPID_GAIN)).isEqualTo("SAME since 1");
  }

  private String night(int dayOfMonth, Reason.Kind kind) {
    LocalDate night = LocalDate.of(2026, 9, dayOfMonth);
    Priority priority = kind == null ? null : kind.because(0).priority();
    Stay stay =
        Stay.of(
            states,
            night,
            priority,
            kind == null ? List.of() : Reason.codes(Set.of(kind)),
            nightsRun.higher(night));
    nightsRun.add(night);
    states = stay.states();
    return stay.change() + " since " + stay.since().getDayOfMonth();
  }
}
