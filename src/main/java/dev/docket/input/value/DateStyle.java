package dev.docket.input.value;

import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * What is known of how a file writes dates.
 *
 * @param jobOrder the order that the job gives
 * @param fileOrder the order of the file's first date that can be read only one way
 * @param searched whether the file was searched for that date
 * @param zone the zone in which an instant falls on a day; null to take the day as written
 * @param dayZero the day that a spreadsheet's day numbers count from
 */
record DateStyle(
    @Nullable DateOrder jobOrder,
    @Nullable DateOrder fileOrder,
    boolean searched,
    @Nullable ZoneId zone,
    LocalDate dayZero) {
  static final DateStyle UNKNOWN =
      new DateStyle(null, null, false, null, LocalDate.of(1899, 12, 30));

  DateStyle in(@Nullable DateOrder order) {
    return new DateStyle(order, fileOrder, searched, zone, dayZero);
  }

  DateStyle found(@Nullable DateOrder order) {
    return new DateStyle(jobOrder, order, true, zone, dayZero);
  }

  DateStyle at(@Nullable ZoneId other) {
    return new DateStyle(jobOrder, fileOrder, searched, other, dayZero);
  }

  DateStyle countingFrom(LocalDate day) {
    return new DateStyle(jobOrder, fileOrder, searched, zone, day);
  }

  boolean orderIsOpen() {
    return jobOrder == null && !searched;
  }

  @Nullable DateOrder order(boolean dayFirstHeaders) {
    if (jobOrder != null) {
      return jobOrder;
    }
    return fileOrder == null && dayFirstHeaders ? DateOrder.DMY : fileOrder;
  }
}
