package dev.docket.pens.shape;

import dev.docket.core.Origin;
import dev.docket.input.shape.TableRow;
import dev.docket.input.value.DateOrder;
import java.time.LocalDate;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A round's day, read both ways. 02/03/2027 has two readings until another round, such as one of
 * 13/03/2027, shows the order. A reading is null where the text is no date.
 */
record RoundDay(String text, @Nullable LocalDate dayFirst, @Nullable LocalDate monthFirst) {
  private static final Pattern DATE =
      Pattern.compile(
          "(?<!\\d)(\\d{4}([-_. ]\\d\\d?){2}|(19|20)\\d{6}"
              + "|\\d\\d?[-_. ](\\d\\d?|\\p{L}{3,9})[-_. ]\\d{4})(?!\\d)");
  private static final Pattern UNNAMED_SHEET =
      Pattern.compile("(?i)((sheet|planilha|plan|folha|página) ?\\d+)?");

  /** Reads the round's own cell, or else the last date in the name of its file and sheet. */
  static RoundDay of(String cell, boolean saysDayFirst, Origin origin, TableRow row) {
    RoundDay own = read(cell, saysDayFirst, row);
    if (own.dayFirst != null || own.monthFirst != null) {
      return own;
    }
    String inName =
        DATE.matcher(origin.file()).results().map(MatchResult::group).reduce("", (a, b) -> b);
    return read(inName.replace('_', '-'), saysDayFirst, row);
  }

  private static RoundDay read(String text, boolean saysDayFirst, TableRow row) {
    return new RoundDay(
        text,
        row.conventions().day(text, DateOrder.DMY),
        row.conventions().day(text, saysDayFirst ? DateOrder.DMY : DateOrder.MDY));
  }

  /** Returns what a dated sheet, or else its file, is called besides the date; empty if undated. */
  static String nameBesideDate(Origin origin) {
    if (!DATE.matcher(origin.file()).find()) {
      return "";
    }
    String sheet = withoutDate(StringUtils.substringAfter(origin.file(), '#'));
    String file = FilenameUtils.getBaseName(StringUtils.substringBefore(origin.file(), '#'));
    return UNNAMED_SHEET.matcher(sheet).matches() ? withoutDate(file) : sheet;
  }

  static String withoutDate(String name) {
    return StringUtils.strip(DATE.matcher(name).replaceAll(""), " -_.");
  }

  /** Returns the only order in which it is a date; null if it is one in both, or in neither. */
  @Nullable DateOrder clearOrder() {
    if ((dayFirst == null) == (monthFirst == null)) {
      return null;
    }
    return dayFirst == null ? DateOrder.MDY : DateOrder.DMY;
  }

  /** Returns the day; null if there is none, or if it depends on an order that is not known. */
  @Nullable LocalDate in(@Nullable DateOrder ofRun) {
    DateOrder order = clearOrder() == null ? ofRun : clearOrder();
    if (order == null) {
      return Objects.equals(dayFirst, monthFirst) ? dayFirst : null;
    }
    return order == DateOrder.DMY ? dayFirst : monthFirst;
  }
}
