package dev.docket.clinic.view.review;

import dev.docket.clinic.review.ReviewPeriod;
import dev.docket.report.Words;
import java.time.LocalDate;

/** Names periods and months. The names are in the bundles, as Java's own load slowly. */
record PeriodWording(Words words) {
  /** Returns "September 2026" or "July to September 2026", or two dates for part of a month. */
  String name(ReviewPeriod period) {
    LocalDate from = period.from();
    LocalDate to = period.to();
    if (!period.isWholeMonths()) {
      return words.say("from-to", from, to);
    } else if (from.getYear() != to.getYear()) {
      return words.say("from-to", withYear(from), withYear(to));
    }
    return from.getMonth() == to.getMonth()
        ? withYear(to)
        : words.say("from-to", month(from), withYear(to));
  }

  /** Returns a month's label under a bar, such as "Sep", or "Sep 26" if the year is needed. */
  String label(ReviewPeriod month, ReviewPeriod period) {
    String name = month(month.from()).substring(0, 3);
    return period.from().getYear() == period.to().getYear()
        ? name
        : name + " " + month.from().toString().substring(2, 4);
  }

  private String withYear(LocalDate day) {
    return words.say("month-of-year", month(day), day.getYear());
  }

  private String month(LocalDate day) {
    return words.say("months").split(" ", -1)[day.getMonthValue() - 1];
  }
}
