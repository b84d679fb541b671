package dev.docket.input.files;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * A team's lasting folder, by its name. The name depends on the team's own name alone, so a folder
 * that was shared with one team never passes to another. What Linux or Windows would not take is
 * written as in a web address: {@code A/B} has the folder {@code A%2FB}. Names that differ only in
 * case are one team's.
 */
public record TeamFolder(String name) {
  /** The team's page, which is no input. */
  public static final String PAGE = "report.html";

  private static final String NO_GROUP = "_no-group";

  /** At four bytes a letter, this still fits a file name's 255 bytes. */
  private static final int LONGEST = 60;

  private static final int CODE_LENGTH = 8;

  /** Windows drops a final dot or space, and keeps the names of devices for itself. */
  private static final Pattern UNSAFE =
      Pattern.compile(
          "(?i)[\\p{Cc}<>:\"/\\\\|?*%]|^[._ ]|[. ]\\z|^(?=(con|prn|aux|nul|com.|lpt.) *(\\.|\\z)).");

  private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");

  /** Returns the folder that a group is given if it has none yet. */
  public static TeamFolder of(String group) {
    String name =
        UNSAFE
            .matcher(shortened(group))
            .replaceAll(sign -> "%%%02X".formatted((int) sign.group().charAt(0)));
    return new TeamFolder(group.isEmpty() ? NO_GROUP : name);
  }

  /** Returns the team's name. A very long one comes back shortened, so compare by {@link #isOf}. */
  public String group() {
    return name.equals(NO_GROUP)
        ? ""
        : ESCAPE
            .matcher(name)
            .replaceAll(
                code ->
                    Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(code.group(1), 16))));
  }

  /** Tells whether this is a group's folder. */
  public boolean isOf(String group) {
    return shortened(group()).equalsIgnoreCase(shortened(group));
  }

  private static String shortened(String group) {
    String name = Normalizer.normalize(group, Normalizer.Form.NFC);
    if (name.codePointCount(0, name.length()) <= LONGEST) {
      return name;
    }
    return name.substring(0, name.offsetByCodePoints(0, LONGEST - CODE_LENGTH - 1))
        + "~"
        + DigestUtils.sha256Hex(name.toLowerCase(Locale.ROOT)).substring(0, CODE_LENGTH);
  }
}
