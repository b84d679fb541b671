package dev.docket.clinic.record;

import java.time.LocalDate;

/**
 * A patient's place on the follow-up list, from one night until her next state.
 *
 * @param from the {@code asOf} of the first list that it holds for
 * @param place where the list shows her priority, from 0; {@link #OFF} if she is not listed
 * @param reasons one bit for each kind of reason that she has
 * @param since the first {@code asOf} of her unbroken stay at this priority
 */
public record ListState(LocalDate from, int place, int reasons, LocalDate since) {
  public static final int OFF = -1;

  public static ListState off(LocalDate from) {
    return new ListState(from, OFF, 0, from);
  }

  public boolean isListed() {
    return place != OFF;
  }
}
