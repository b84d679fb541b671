package dev.docket.clinic.record;

import java.time.LocalDate;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a blood pressure, in mmHg. A number that is missing is 0, and both are 0 if the
 * text cannot be read or cannot be true.
 *
 * @param text as it was written, such as {@code 110/70 mmHg}
 */
public record BloodPressure(String text, int systolic, int diastolic, @Nullable LocalDate date) {
  private static final String NUMBER = "(\\d{1,3}(?:[.,]\\d+)?)?\\h*+(?:[mc]m\\h?hg)?\\h*+";
  private static final Pattern PAIR =
      Pattern.compile(
          "(?i)(?:pa|bp)?[:=\\h]*+" + NUMBER + "(?:[-/\\\\x×*]|por|over)\\h*+" + NUMBER);

  /** Reads {@code 150/95}, {@code 150x95}, or {@code 15x9}, which is in centimetres of mercury. */
  public static BloodPressure of(String text, @Nullable LocalDate date) {
    Matcher pair = PAIR.matcher(text);
    if (pair.matches()) {
      double upper = number(pair.group(1));
      double lower = number(pair.group(2));
      int scale = upper <= 30 && lower <= 30 ? 10 : 1;
      int systolic = (int) Math.round(upper * scale);
      int diastolic = (int) Math.round(lower * scale);
      if ((systolic == 0 || (systolic >= 50 && systolic <= 300 && systolic > diastolic))
          && (diastolic == 0 || (diastolic >= 20 && diastolic <= 200))) {
        return new BloodPressure(text, systolic, diastolic, date);
      }
    }
    return new BloodPressure(text, 0, 0, date);
  }

  /** Reads two numbers that were given apart. Either may be missing. */
  public static BloodPressure of(
      @Nullable String systolic, @Nullable String diastolic, @Nullable LocalDate date) {
    return of(Objects.toString(systolic, "") + "/" + Objects.toString(diastolic, ""), date);
  }

  /** Tells whether it has both its numbers. */
  public boolean isWhole() {
    return systolic > 0 && diastolic > 0;
  }

  private static double number(@Nullable String digits) {
    return digits == null ? 0 : Double.parseDouble(digits.replace(',', '.'));
  }
}
