package dev.docket.clinic.review;

import static dev.docket.messages.Bundles.REVIEW;

import dev.docket.clinic.record.Days;
import dev.docket.core.SetupException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The days that a review covers, or one month's share of them. Both ends are included. */
public record ReviewPeriod(LocalDate from, LocalDate to) {
  /** Ten years. A longer period is nearly always a mistyped year. */
  private static final int MOST_MONTHS = 120;

  /**
   * Fills in the dates that were not given. A period ends with the last whole month, or with its
   * own first month if that is later. It starts with the month in which it ends.
   *
   * @throws SetupException if it ends before it starts, or is too long
   */
  public static ReviewPeriod of(Optional<LocalDate> from, Optional<LocalDate> to, LocalDate today) {
    LocalDate lastMonthsEnd = today.withDayOfMonth(1).minusDays(1);
    LocalDate last =
        to.orElse(Days.later(lastMonthsEnd, from.map(ReviewPeriod::endOfMonth).orElse(null)));
    LocalDate first = from.orElse(last.withDayOfMonth(1));
    if (last.isBefore(first)) {
      throw new SetupException(REVIEW.get("period-backwards", first, last));
    }
    if (ChronoUnit.MONTHS.between(first.withDayOfMonth(1), last) >= MOST_MONTHS) {
      throw new SetupException(REVIEW.get("period-too-long", first, last, MOST_MONTHS));
    }
    return new ReviewPeriod(first, last);
  }

  /** Cuts it into calendar months. The first and the last may be only part of a month. */
  public List<ReviewPeriod> months() {
    List<ReviewPeriod> months = new ArrayList<>();
    for (LocalDate first = from; !first.isAfter(to); first = endOfMonth(first).plusDays(1)) {
      months.add(new ReviewPeriod(first, lastDayInMonthOf(first)));
    }
    return months;
  }

  /** Returns the month in which it starts. */
  public YearMonth month() {
    return YearMonth.from(from);
  }

  public boolean isWholeMonths() {
    return from.getDayOfMonth() == 1 && to.equals(endOfMonth(to));
  }

  boolean contains(LocalDate day) {
    return overlaps(day, day);
  }

  boolean overlaps(LocalDate first, LocalDate last) {
    return !first.isAfter(to) && !last.isBefore(from);
  }

  /** Returns the end of a day's month, or of the period if that comes first. */
  LocalDate lastDayInMonthOf(LocalDate day) {
    return Days.earlier(to, endOfMonth(day));
  }

  private static LocalDate endOfMonth(LocalDate day) {
    return day.withDayOfMonth(day.lengthOfMonth());
  }
}
