package dev.docket.bench;

import java.math.BigDecimal;
import java.util.Locale;

/** One row of the printed table. */
public record Figure(String work, String measured, String target, boolean met) {
  /** A time against a limit. */
  public static Figure within(String work, double seconds, double limit) {
    return new Figure(work, format("%.2f s", seconds), format("%.0f s", limit), seconds <= limit);
  }

  /** A time against a multiple of a peer's time in the same run. */
  public static Figure ratio(String work, double seconds, String peer, double its, double most) {
    return new Figure(
        work,
        format("%.3f s, %.2f × %s (%.3f s)", seconds, seconds / its, peer, its),
        "at most " + BigDecimal.valueOf(most).stripTrailingZeros().toPlainString() + " ×",
        seconds / its <= most);
  }

  /** A figure that could not be taken. */
  public static Figure notMeasured(String work, String why) {
    return new Figure(work, "not measured: " + why, "", false);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
