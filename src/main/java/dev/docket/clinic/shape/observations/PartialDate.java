package dev.docket.clinic.shape.observations;

import java.time.LocalDate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A year or a month, such as {@code 2026-02}, where a day is expected. FHIR allows both. */
record PartialDate(LocalDate first, LocalDate last) {
  private static final Pattern FORM = Pattern.compile("(19|20)\\d\\d(-(0[1-9]|1[0-2]))?");

  /** Returns null for any other text, a whole date too. */
  static @Nullable PartialDate of(String text) {
    if (!FORM.matcher(text).matches()) {
      return null;
    }
    boolean month = text.contains("-");
    LocalDate first = LocalDate.parse(text + (month ? "-01" : "-01-01"));
    return new PartialDate(first, first.plusMonths(month ? 1 : 12).minusDays(1));
  }

  boolean isMonth() {
    return first.getMonth() == last.getMonth();
  }
}
