package dev.docket.input.value;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds the day on which an instant falls at the clinic. */
final class Instants {
  /** A time of day and its offset: {@code T18:30:00.000Z}, {@code 6:30 PM GMT-0300}. */
  private static final Pattern ZONED_TIME =
      Pattern.compile(
          "\\D*(?<hour>\\d\\d?)[:h](?<minute>\\d\\d)(?<seconds>:\\d\\d(?:[.,]\\d+)?)?\\h*"
              + "(?:(?<half>[AP])\\.?M\\.?)?\\h*(?=Z\\b|UTC|GMT|[+-]\\d)(?:Z|UTC|GMT)?\\h*"
              + "(?:(?<sign>[+-])(?<hours>\\d\\d?):?(?<minutes>\\d\\d)?)?(?:\\h*[\\[(].*)?",
          Pattern.CASE_INSENSITIVE);

  private Instants() {}

  /**
   * Returns a {@link LocalDate} or a {@link ValueFault}.
   *
   * <p>Midnight UTC is how programs write a plain date, so it stays as written.
   *
   * @param zone the job's; if null, an instant in UTC falls on the machine's day, and one with
   *     another offset is already in local time
   * @param time what follows the day in the cell; with no offset in it, the day stays as written
   */
  static Object dayIn(@Nullable ZoneId zone, LocalDate written, String time) {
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
      LocalDateTime moment = written.atTime(hour, number(parts, "minute"));
      boolean midnight =
          moment.equals(written.atStartOfDay())
              && !StringUtils.containsAny(parts.group("seconds"), "123456789");
      if (offset.equals(ZoneOffset.UTC) ? midnight : zone == null) {
        return written;
      }
      return LocalDate.ofInstant(
          moment.toInstant(offset), zone != null ? zone : ZoneId.systemDefault());
    } catch (DateTimeException e) {
      return Dates.notADate();
    }
  }

  private static int number(Matcher parts, String group) {
    return Integer.parseInt(Objects.requireNonNullElse(parts.group(group), "0"));
  }
}
