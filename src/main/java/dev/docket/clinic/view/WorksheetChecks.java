package dev.docket.clinic.view;

import dev.docket.report.Words;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.DataValidationErrorStyle;
import org.dhatim.fastexcel.Range;

/**
 * The drop-down lists and the checks that Excel and LibreOffice apply as she types. They catch a
 * slip while she can still mend it; docket checks every value again when it reads the file.
 *
 * <p>The library writes formulas and messages into XML as they are, so they must hold no {@code <}
 * or {@code &}, and a message no quotation mark.
 */
final class WorksheetChecks {
  /** The day that spreadsheets count from. */
  private static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);

  private static final int DAYS_A_YEAR = 365;

  private WorksheetChecks() {}

  static void apply(WorksheetColumn column, Range cells, LocalDate asOf, Words words) {
    long listDay = DAY_ZERO.until(asOf, ChronoUnit.DAYS);
    String today = "MAX(TODAY()," + listDay + ")";
    switch (column.content()) {
      case CHOICE ->
          cells
              .validateWithListByFormula('"' + column.say("choices", words) + '"')
              .allowBlank(true)
              .showDropdown(true)
              .errorStyle(DataValidationErrorStyle.STOP)
              .showErrorMessage(true)
              .errorTitle(column.say("header", words))
              .error(words.say("check.choice"));
      case PAST_DATE -> between(listDay - DAYS_A_YEAR, today, column, cells, words);
      case COMING_DATE -> between(listDay, today + "+" + DAYS_A_YEAR, column, cells, words);
      case KILOGRAMS -> between(25, "300", column, cells, words);
      case CENTIMETRES -> between(100, "230", column, cells, words);
      case PROSE, LIST_DATE, NOTE -> {}
    }
  }

  /** A date is a number to a spreadsheet, and whatever it could not read as one is text. */
  private static void between(
      long least, String most, WorksheetColumn column, Range cells, Words words) {
    String cell = StringUtils.substringBefore(cells.toString(), ":");
    String test =
        "AND(ISNUMBER(" + cell + ")," + cell + ">=" + least + "," + most + ">=" + cell + ")";
    if (column == WorksheetColumn.PRE_WEIGHT) {
      String answer = words.say("does-not-know");
      test =
          "OR(%s,%s=\"%s\",%2$s=\"%s\")"
              .formatted(test, cell, answer, StringUtils.stripAccents(answer));
    }
    cells
        .validateWithFormula(test)
        .allowBlank(true)
        .errorStyle(DataValidationErrorStyle.STOP)
        .showErrorMessage(true)
        .errorTitle(column.say("header", words))
        .error(column.say("check", words));
  }
}
