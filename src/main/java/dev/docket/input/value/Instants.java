package dev.docket.input.value;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the day on which an instant falls in the job's time zone. */
final class Instants {
  /** A time of day and its offset: {@code T18:30:00.000Z}, {@code 6:30 PM GMT-0300}. */
  private static final Pattern ZONED_TIME =
      Pattern.compile(
          "\\D*(?<hour>\\d\\d?)[:h](?<minute>\\d\\d)(?::\\d\\d(?:[.,]\\d+)?)?\\h*"
              + "(?:(?<half>[AP])\\.?M\\.?)?\\h*(?=Z\\b|UTC|GMT|[+-]\\d)(?:Z|UTC|GMT)?\\h*"
              + "(?:(?<sign>[+-])(?<hours>\\d\\d?):?(?<minutes>\\d\\d)?)?(?:\\h*[\\[(].*)?",
          Pattern.CASE_INSENSITIVE);

  private Instants() {}

  /**
   * Returns a {@link LocalDate} or a {@link ValueFault}.
   *
   * @param time what follows the day in the cell; with no offset in it, the day stays as written
   */
  static Object dayIn(ZoneId zone, LocalDate written, String time) {
    Matcher parts = ZONED_TIME.matcher(time);
    if (!parts.matches()) {
      return written;
    }
    int hour = number(parts, "hour");
    if (parts.group("half") != null) {
      hour = hour % 12 + (parts.group("half").equalsIgnoreCase("p") ? 12 : 0);
    }
    int sign = "-".equals(parts.group("sign")) ? -1 : 1;
    try {
      ZoneOffset offset =
          ZoneOffset.ofHoursMinutes(sign * number(parts, "hours"), sign * number(parts, "minutes"));
      return LocalDate.ofInstant(
          written.atTime(hour, number(parts, "minute")).toInstant(offset), zone);
    } catch (DateTimeException e) {
      return Dates.notADate();
    }
  }

  private static int number(Matcher parts, String group) {
    return Integer.parseInt(Objects.requireNonNullElse(parts.group(group), "0"));
  }
}
