package dev.docket.clinic.followup;

import dev.docket.core.Decimal;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.weightgain.Gestation;
import java.util.List;

/** The list's thresholds, as a job's options set them. Weeks are held as days. */
public final class Thresholds {
  private static final Option HIGH_SYSTOLIC = whole("high_pressure_systolic", 140);
  private static final Option HIGH_DIASTOLIC = whole("high_pressure_diastolic", 90);
  private static final Option SEVERE_SYSTOLIC = whole("severe_pressure_systolic", 160);
  private static final Option SEVERE_DIASTOLIC = whole("severe_pressure_diastolic", 110);
  private static final Option SEVERE_WAIT = whole("severe_pressure_wait_days", 1);
  private static final Option POSTNATAL = whole("pressure_postnatal_days", 42);
  private static final Option NEVER_WEIGHED = whole("never_weighed_week", 13);
  private static final Option OUTCOME_WEEK = whole("confirm_outcome_week", 42);
  private static final Option OUTCOME_DAYS = whole("confirm_outcome_days", 30);
  private static final Option POST_TERM_WEEK = whole("post_term_week", 41);
  private static final Option LOSS = decimal("act_loss_percent", "5");
  private static final Option RAPID = decimal("rapid_gain_kg_per_week", "1");
  private static final Option RAPID_KG = decimal("rapid_gain_kg", "2.5");
  private static final Option RAPID_WEEK = whole("rapid_gain_after_week", 20);
  private static final Option RAPID_DAYS = whole("rapid_gain_days", 7);
  private static final Option FALL_KG = decimal("falling_weight_kg", "2.5");
  private static final Option FALL_WEEK = whole("falling_weight_after_week", 13);
  private static final Option TREND_FROM = whole("trend_from_days", 1);
  private static final Option TREND_TO = whole("trend_to_days", 28);
  private static final Option CHECK_DAYS = whole("check_record_days", 30);
  private static final Option OVERDUE = whole("overdue_weeks", 6);
  private static final Option OVERDUE_FROM_28 = whole("overdue_weeks_from_28", 3);
  private static final Option OVERDUE_FROM_36 = whole("overdue_weeks_from_36", 2);
  private static final Option CALL_AGAIN = whole("call_again_days", 7);
  private static final Option CALL_AGAIN_MOST = whole("call_again_most_days", 28);

  public static final List<Option> OPTIONS =
      List.of(
          HIGH_SYSTOLIC,
          HIGH_DIASTOLIC,
          SEVERE_SYSTOLIC,
          SEVERE_DIASTOLIC,
          SEVERE_WAIT,
          POSTNATAL,
          NEVER_WEIGHED,
          OUTCOME_WEEK,
          OUTCOME_DAYS,
          POST_TERM_WEEK,
          LOSS,
          RAPID,
          RAPID_KG,
          RAPID_WEEK,
          RAPID_DAYS,
          FALL_KG,
          FALL_WEEK,
          TREND_FROM,
          TREND_TO,
          CHECK_DAYS,
          OVERDUE,
          OVERDUE_FROM_28,
          OVERDUE_FROM_36,
          CALL_AGAIN,
          CALL_AGAIN_MOST);

  final int highSystolic;
  final int highDiastolic;
  final int severeSystolic;
  final int severeDiastolic;
  final int severeWaitDays;
  final int pressurePostnatalDays;
  final int neverWeighedWeek;
  final long pastDueDay;
  final int confirmOutcomeDays;
  final long postTermDay;
  final Decimal lossPercent;
  final Decimal rapidGainPerWeek;
  final Decimal rapidGainKg;
  final long rapidGainAfterDay;
  final int rapidGainDays;
  final Decimal fallKg;
  final long fallAfterDay;
  final int trendFromDays;
  final int trendToDays;
  final int checkRecordDays;
  final int callAgainDays;
  final int callAgainMostDays;
  private final long overdueDays;
  private final long overdueDaysFrom28;
  private final long overdueDaysFrom36;

  Thresholds(Options options) {
    highSystolic = options.integer(HIGH_SYSTOLIC);
    highDiastolic = options.integer(HIGH_DIASTOLIC);
    severeSystolic = options.integer(SEVERE_SYSTOLIC);
    severeDiastolic = options.integer(SEVERE_DIASTOLIC);
    severeWaitDays = options.integer(SEVERE_WAIT);
    pressurePostnatalDays = options.integer(POSTNATAL);
    neverWeighedWeek = options.integer(NEVER_WEIGHED);
    pastDueDay = 7L * options.integer(OUTCOME_WEEK);
    confirmOutcomeDays = options.integer(OUTCOME_DAYS);
    postTermDay = 7L * options.integer(POST_TERM_WEEK);
    lossPercent = options.decimal(LOSS);
    rapidGainPerWeek = options.decimal(RAPID);
    rapidGainKg = options.decimal(RAPID_KG);
    rapidGainAfterDay = 7L * options.integer(RAPID_WEEK);
    rapidGainDays = options.integer(RAPID_DAYS);
    fallKg = options.decimal(FALL_KG);
    fallAfterDay = 7L * options.integer(FALL_WEEK);
    trendFromDays = options.integer(TREND_FROM);
    trendToDays = options.integer(TREND_TO);
    checkRecordDays = options.integer(CHECK_DAYS);
    callAgainDays = options.integer(CALL_AGAIN);
    callAgainMostDays = options.integer(CALL_AGAIN_MOST);
    overdueDays = 7L * options.integer(OVERDUE);
    overdueDaysFrom28 = 7L * options.integer(OVERDUE_FROM_28);
    overdueDaysFrom36 = 7L * options.integer(OVERDUE_FROM_36);
  }

  /** Returns how many days she may go unweighed at a gestational age. */
  long daysBetweenWeighings(int day) {
    if (day >= 36 * 7) {
      return overdueDaysFrom36;
    }
    return day >= 28 * 7 ? overdueDaysFrom28 : overdueDays;
  }

  /** Returns the gestational age from which nobody asks for her outcome any more. */
  long leavingDay() {
    return pastDueDay + confirmOutcomeDays;
  }

  /** Returns how many days after her last date of any kind a patient can still be listed. */
  long reach() {
    long lastDay = Math.max(Gestation.BEYOND_TERM, leavingDay()) + pressurePostnatalDays;
    return Math.max(lastDay, checkRecordDays + 1L);
  }

  private static Option whole(String name, int byDefault) {
    return Option.of(name, Option.Type.INTEGER, Integer.toString(byDefault));
  }

  private static Option decimal(String name, String byDefault) {
    return Option.of(name, Option.Type.DECIMAL, byDefault);
  }
}
