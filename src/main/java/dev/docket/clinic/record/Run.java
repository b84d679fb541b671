package dev.docket.clinic.record;

import java.time.LocalDate;

/**
 * One run of a job against its history.
 *
 * @param number counts the runs from 1, in the order in which they took place
 * @param asOf the day that counted as now
 */
public record Run(int number, LocalDate asOf) {
  public boolean isAfter(Run other) {
    return number > other.number;
  }
}
