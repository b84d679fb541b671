package dev.docket.input.shape.filter;

import dev.docket.core.Messages;
import dev.docket.core.SetupException;
import dev.docket.input.value.CellText;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * One condition of a filter, such as {@code sex=F} or {@code state!=SP,RJ}.
 *
 * @param values the values that it lists, as {@link #comparable} writes them
 * @param negated whether it keeps the rows that have none of the values
 */
record Condition(String column, Set<String> values, boolean negated) {
  private static final Pattern FORM = Pattern.compile("([^=]*[^=!<>~])(!=|==?)(.*)");
  private static final Pattern WHOLE_NUMBER = Pattern.compile("(\\d+)\\.0+");

  /**
   * Reads a condition as a job writes it.
   *
   * @throws SetupException if it is not a column, {@code =} or {@code !=}, and values
   */
  static Condition parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches() || CellText.key(parts.group(1)).isEmpty()) {
      throw new SetupException(FilterMessages.get("bad-condition", Messages.excerpt(text)));
    }
    // The whole list is a value too, since a name may have a comma in it.
    Set<String> values = new HashSet<>(Set.of(comparable(parts.group(3))));
    for (String value : StringUtils.splitPreserveAllTokens(parts.group(3), ",|")) {
      values.add(comparable(value));
    }
    return new Condition(parts.group(1).strip(), values, parts.group(2).equals("!="));
  }

  boolean holdsFor(String cell) {
    return values.contains(comparable(cell)) != negated;
  }

  /** Drops case, accents, outer blanks, and the {@code .0} that pandas adds to a numeric code. */
  private static String comparable(String value) {
    String text = CellText.trim(value).toLowerCase(Locale.ROOT);
    if (text.endsWith("0") && text.contains(".")) {
      Matcher whole = WHOLE_NUMBER.matcher(text);
      text = whole.matches() ? whole.group(1) : text;
    }
    return StringUtils.isAsciiPrintable(text) ? text : StringUtils.stripAccents(text);
  }
}
