package dev.docket.input.shape;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Messages;
import dev.docket.core.SetupException;
import dev.docket.input.value.CellText;
import java.util.HashSet;
import java.util.List;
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
  private static final Pattern WHOLE_NUMBER = Pattern.compile("(\\d+)\\.0+");

  /**
   * Makes the condition of one entry of the job's {@code where}.
   *
   * @param name what stood before the {@code =}: a column, and a {@code !} if it is negated
   * @throws SetupException if it names no column, or is another comparison, such as {@code >=}
   */
  static Condition of(String name, List<String> listed) {
    String whole = String.join(",", listed);
    boolean negated = name.strip().endsWith("!");
    String column = negated ? StringUtils.chop(name.strip()).strip() : name.strip();
    if (CellText.key(column).isEmpty() || column.matches(".*[<>~]") || whole.startsWith("=")) {
      String typed = Messages.excerpt(name + "=" + whole);
      throw new SetupException(INPUT.get("bad-condition", typed));
    }
    // The whole list is a value too, since a name may have a comma in it.
    Set<String> values = new HashSet<>(Set.of(comparable(whole)));
    for (String value : listed) {
      values.add(comparable(value));
    }
    return new Condition(column, values, negated);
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
