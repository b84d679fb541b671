package dev.docket.clinic.followup;

import dev.docket.clinic.record.ListState;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How tonight's place on the list continues a patient's earlier ones.
 *
 * @param since the first night of her unbroken stay at this priority
 * @param states all her states with tonight's, the earliest first
 */
record Stay(Change change, LocalDate since, List<ListState> states) {
  /** A reason among these that she lacked the night before makes her worse, at any priority. */
  private static final List<String> ALWAYS_WORSE =
      Reason.codes(
          EnumSet.of(
              Reason.Kind.SEVERE_PRESSURE,
              Reason.Kind.HIGH_PRESSURE,
              Reason.Kind.PAST_DUE,
              Reason.Kind.LEFT_ROSTER,
              Reason.Kind.WEIGHED_AFTER_OUTCOME,
              Reason.Kind.WEIGHT_LOSS,
              Reason.Kind.RAPID_GAIN,
              Reason.Kind.FALLING_WEIGHT,
              Reason.Kind.POST_TERM));

  /**
   * Adds a night to her states, in place of what an earlier run of that night left.
   *
   * @param priority null if she is not listed
   * @param nextNight the earliest later night that has been run, whose list must stay as it was
   */
  static Stay of(
      List<ListState> states,
      LocalDate night,
      @Nullable Priority priority,
      List<String> reasons,
      @Nullable LocalDate nextNight) {
    ListState before = on(night.minusDays(1), states);
    String word = priority == null ? "" : priority.word();
    LocalDate since = before.priority().equals(word) && before.isListed() ? before.since() : night;
    List<ListState> all = new ArrayList<>();
    for (ListState state : states) {
      if (state.from().isBefore(night)) {
        all.add(state);
      }
    }
    append(new ListState(night, word, reasons, since), all);
    if (nextNight != null) {
      ListState next = on(nextNight, states);
      append(new ListState(nextNight, next.priority(), next.reasons(), next.since()), all);
      states.stream().filter(state -> state.from().isAfter(nextNight)).forEach(all::add);
    }
    return new Stay(change(before, priority, reasons), since, all);
  }

  /** Returns the state that she was in on a day. */
  static ListState on(LocalDate day, List<ListState> states) {
    for (int i = states.size() - 1; i >= 0; i--) {
      if (!states.get(i).from().isAfter(day)) {
        return states.get(i);
      }
    }
    return ListState.off(day);
  }

  /** Only a change is kept, so most nights store nothing for most patients. */
  private static void append(ListState state, List<ListState> states) {
    ListState last = on(state.from(), states);
    if (!last.priority().equals(state.priority())
        || !last.reasons().equals(state.reasons())
        || (state.isListed() && !last.since().equals(state.since()))) {
      states.add(state);
    }
  }

  private static Change change(
      ListState before, @Nullable Priority priority, List<String> reasons) {
    if (!before.isListed() || priority == null) {
      return Change.NEW;
    }
    boolean eased = before.reasons().contains("severe-pressure");
    boolean newAlarm =
        reasons.stream()
            .filter(code -> !(eased && code.equals("high-pressure")))
            .anyMatch(code -> ALWAYS_WORSE.contains(code) && !before.reasons().contains(code));
    int placeBefore = Priority.of(before.priority()).place();
    if (priority.place() < placeBefore || (newAlarm && priority != Priority.WAITING)) {
      return Change.WORSE;
    }
    return priority.place() == placeBefore ? Change.SAME : Change.BETTER;
  }
}
