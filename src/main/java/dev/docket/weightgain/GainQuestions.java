package dev.docket.weightgain;

import dev.docket.core.Sample;
import java.util.List;
import java.util.Locale;

/** Says which of a table's unused columns could change a verdict on weight gain. */
public final class GainQuestions {
  private GainQuestions() {}

  /**
   * Settles what a table's values show, and asks about the rest.
   *
   * @param withHistory whether other records may supply what this table lacks
   */
  public static void examine(Sample sample, boolean withHistory) {
    UnitEvidence.examine(sample);
    settleBareDays(sample);
    lookForDating(sample, withHistory);
    if (!sample.has(Fields.FETUSES) && !sample.has(Fields.TWINS)) {
      sample.lookFor(Fields.FETUSES, count -> false, Fields.FETUSES);
      sample.lookFor(Fields.TWINS, twins -> false, Fields.FETUSES);
    }
  }

  /** An age of 140 can only be days, unless the job or the header says that it is weeks. */
  private static void settleBareDays(Sample sample) {
    if (!sample.has(Fields.WEEKS) || sample.has(Fields.DAYS) || sample.isMapped(Fields.WEEKS)) {
      return;
    }
    String header = sample.header(Fields.WEEKS).toLowerCase(Locale.ROOT);
    if (Fields.WORDS.words("weeks in a header").stream().noneMatch(header::contains)
        && UnitEvidence.mostly(UnitEvidence.values(sample, Fields.WEEKS), TypedAge::isBareDays)) {
      sample.readAs(Fields.WEEKS, Fields.DAYS);
    }
  }

  private static void lookForDating(Sample sample, boolean withHistory) {
    if (sample.isDismissed(Fields.WEEKS)) {
      Fields.DATING.forEach(sample::ignore);
      return;
    }
    boolean hasDay = sample.has(Fields.VISIT_DATE);
    boolean hasStart =
        sample.has(Fields.LMP)
            || sample.has(Fields.DUE_DATE)
            || sample.has(Fields.ULTRASOUND_DUE_DATE);
    if (hasDay && hasStart) {
      List.of(Fields.WEEKS, Fields.DAYS, Fields.MONTHS, Fields.TRIMESTER).forEach(sample::ignore);
      return;
    }
    boolean isFinal =
        !hasDay && sample.has(Fields.WEIGHT) && sample.isNamed(Fields.WEIGHT, "final");
    boolean needsAge = !isFinal && !sample.has(Fields.WEEKS) && !sample.has(Fields.DAYS);
    if (!hasDay && (withHistory ? sample.has(Fields.WEIGHT) : needsAge)) {
      sample.lookFor(Fields.VISIT_DATE, date -> true, Fields.WEEKS);
    }
    if (needsAge) {
      // With a history her other records may date the pregnancy, so values alone tell nothing.
      sample.lookFor(Fields.WEEKS, age -> !withHistory && TypedAge.isUsual(age), Fields.WEEKS);
      sample.lookFor(Fields.DAYS, days -> false, Fields.WEEKS);
    }
    if (needsAge && !hasStart) {
      sample.lookFor(Fields.LMP, date -> !withHistory && hasDay, Fields.WEEKS);
      sample.lookFor(Fields.DUE_DATE, date -> !withHistory && hasDay, Fields.WEEKS);
    }
  }
}
