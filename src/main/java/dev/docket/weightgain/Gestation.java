package dev.docket.weightgain;

/** Gestational age is a count of days from 0w0d, the first day of the last period. */
public final class Gestation {
  /** Stands for an age that is not known. */
  public static final int UNKNOWN = Integer.MIN_VALUE;

  /** The due date, 40w0d. */
  public static final int TERM = 40 * 7;

  /** The first day that no standard covers, 43w0d. */
  public static final int BEYOND_TERM = 43 * 7;

  /** The first day of the second trimester, 14w0d. */
  public static final int SECOND_TRIMESTER = 14 * 7;

  static final int THIRD_TRIMESTER = 28 * 7;

  private Gestation() {}

  /** Returns the week that printed charts use: days 0 to 3 round down, and 4 to 6 round up. */
  static int nearestWeek(int day) {
    return (day + 3) / 7;
  }
}
