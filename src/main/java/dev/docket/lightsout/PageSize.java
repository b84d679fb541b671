package dev.docket.lightsout;

import dev.docket.core.SetupException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of the puzzle book's pages, in points. */
public record PageSize(float width, float height) {
  public static final float INCH = 72;
  private static final float MILLIMETRE = INCH / 25.4f;
  private static final int LEAST_INCHES = 5;
  private static final int MOST_INCHES = 17;
  private static final Pattern INCHES =
      Pattern.compile("(\\d+(?:\\.\\d+)?) *[x×] *(\\d+(?:\\.\\d+)?) *(?:in)?");

  /** Reads a paper's name, or a width and a height in inches, such as {@code 6x9}. */
  public static PageSize parse(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "a4" -> new PageSize(210 * MILLIMETRE, 297 * MILLIMETRE);
      case "a5" -> new PageSize(148 * MILLIMETRE, 210 * MILLIMETRE);
      case "letter" -> new PageSize(8.5f * INCH, 11 * INCH);
      default -> inInches(text);
    };
  }

  private static PageSize inInches(String text) {
    Matcher sides = INCHES.matcher(text.toLowerCase(Locale.ROOT).replace(',', '.'));
    if (sides.matches()) {
      float width = Float.parseFloat(sides.group(1));
      float height = Float.parseFloat(sides.group(2));
      if (Math.min(width, height) >= LEAST_INCHES && Math.max(width, height) <= MOST_INCHES) {
        return new PageSize(width * INCH, height * INCH);
      }
    }
    throw new SetupException(LightsOutMessages.get("page-size", text, LEAST_INCHES, MOST_INCHES));
  }
}
