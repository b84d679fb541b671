package dev.docket.clinic.review;

import dev.docket.clinic.record.Contact;
import dev.docket.clinic.record.ListState;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The nights on which a woman became {@code act}, and whether a call reached her in time. */
final class ActCalls {
  private static final int DAYS_TO_REACH = 2;

  /** Whether she was reached in time, by the night on which she became {@code act}. */
  private final NavigableMap<LocalDate, Boolean> reached = new TreeMap<>();

  ActCalls(List<ListState> states, List<Contact> contacts, Review review) {
    Predicate<ListState> isAct = state -> state.priority().equals("act");
    // A night that is run again after the call keeps only that she is waiting, and why.
    Predicate<ListState> wasCalled =
        state ->
            state.priority().equals("waiting") && review.isAlarm().test(state.reasons().get(0));
    ListState before = ListState.off(LocalDate.MIN);
    for (ListState state : states) {
      LocalDate night = state.from();
      if (isAct.test(state) && !isAct.test(before)) {
        ReviewPeriod days = new ReviewPeriod(night, night.plusDays(DAYS_TO_REACH));
        boolean inTime =
            contacts.stream().anyMatch(call -> call.reached() && days.contains(call.date()));
        // The last day's calls may reach the history only on the night after it.
        if (inTime || review.lastNight().isAfter(days.to())) {
          reached.put(night, inTime);
        }
      } else if (wasCalled.test(state) && !isAct.or(wasCalled).test(before)) {
        reached.put(night, true);
      }
      before = state;
    }
  }

  /** Returns what she adds to a month. She counts once, by the first of its nights. */
  List<Indicator> in(ReviewPeriod month) {
    Map.Entry<LocalDate, Boolean> first = reached.ceilingEntry(month.from());
    if (first == null || !month.contains(first.getKey())) {
      return List.of();
    }
    return first.getValue()
        ? List.of(Indicator.ACT, Indicator.ACT_REACHED)
        : List.of(Indicator.ACT);
  }
}
