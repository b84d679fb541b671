package dev.docket.report.html;

import dev.docket.report.KeptColumns;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds the phone numbers in a kept value, so that a tap on one calls it. */
public final class PhoneLinks {
  private static final int FEWEST_DIGITS = 8;
  private static final int MOST_DIGITS = 15;

  /**
   * Digits, with single spaces, dots or hyphens between them, and an area code in brackets. A
   * Brazilian number that another follows is tried first, since only its shape tells where it ends.
   */
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?:\\+?55 ?)?(?:\\(0?\\d\\d\\) ?|0?\\d\\d[ .-]?)??(?:9[ .]?)?\\d{4}[ .-]?\\d{4}"
              + "(?=[ .-](?:\\d[ .-]?){8})"
              + "|(?:\\+\\d{1,3} ?)?(?:\\(\\d{2,4}\\) ?)?\\d(?:[ .-]?\\d)*");

  /**
   * A stretch of the value.
   *
   * @param dialled the number as a phone dials it; empty if the stretch is no number
   */
  public record Stretch(String text, String dialled) {}

  private PhoneLinks() {}

  /**
   * Cuts a value at its phone numbers. Bare digits may as well be a CPF, so outside a column of
   * phones a number needs a country code or an area code in brackets.
   */
  public static List<Stretch> cut(String text, KeptColumns.Content content) {
    List<Stretch> stretches = new ArrayList<>();
    int end = 0;
    for (Matcher found = NUMBER.matcher(text); found.find(); ) {
      String number = found.group();
      String digits = StringUtils.getDigits(number);
      if ((content == KeptColumns.Content.PHONE || !Character.isDigit(number.charAt(0)))
          && digits.length() >= FEWEST_DIGITS
          && digits.length() <= MOST_DIGITS) {
        stretches.add(new Stretch(text.substring(end, found.start()), ""));
        stretches.add(new Stretch(number, number.startsWith("+") ? "+" + digits : digits));
        end = found.end();
      }
    }
    stretches.add(new Stretch(text.substring(end), ""));
    return stretches;
  }
}
