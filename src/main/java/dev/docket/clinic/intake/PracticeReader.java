package dev.docket.clinic.intake;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.PracticeCounts;
import dev.docket.core.Case;
import dev.docket.core.Field;
import java.time.LocalDate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads e-SUS's own counts. Only a review uses them, so a bad one costs its row nothing. */
final class PracticeReader {
  private static final Pattern COUNT = Pattern.compile("(\\d{1,3})([.,]0+)?");

  private PracticeReader() {}

  /** Returns a row's counts, as of its visit or else of tonight; null if it has none. */
  static @Nullable PracticeCounts read(Case subject, Facts facts, LocalDate asOf) {
    Integer early = count(subject, ClinicFields.EARLY_VISITS);
    Integer measurements = count(subject, ClinicFields.MEASUREMENTS);
    return early == null && measurements == null
        ? null
        : new PracticeCounts(
            facts.dating().start(), Days.earlier(asOf, facts.date()), early, measurements);
  }

  private static @Nullable Integer count(Case subject, Field<String> field) {
    String text = subject.find(field);
    Matcher count = text == null ? null : COUNT.matcher(text.strip());
    return count != null && count.matches() ? Integer.valueOf(count.group(1)) : null;
  }
}
