package dev.docket.clinic.record;

import java.time.LocalDate;
import java.util.List;

/**
 * A patient's place on the follow-up list, from one night until her next state.
 *
 * @param from the {@code asOf} of the first list that it holds for
 * @param priority its word; empty if she is not listed
 * @param reasons their codes
 * @param since the first {@code asOf} of her unbroken stay at this priority
 */
public record ListState(LocalDate from, String priority, List<String> reasons, LocalDate since) {
  public static ListState off(LocalDate from) {
    return new ListState(from, "", List.of(), from);
  }

  public boolean isListed() {
    return !priority.isEmpty();
  }
}
