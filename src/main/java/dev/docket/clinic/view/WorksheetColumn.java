package dev.docket.clinic.view;

import dev.docket.report.Words;
import java.util.Locale;

/**
 * The worksheet's columns, in order. Her key follows them.
 *
 * <p>The header of a column to fill in is an alias of the field that it feeds. No column feeds a
 * weighing or a phone, so an old worksheet cannot bring one back.
 */
enum WorksheetColumn {
  WHO(Content.PROSE, 22),
  REACH_HER(Content.PROSE, 17),
  PRIORITY(Content.PROSE, 14),
  WHY(Content.PROSE, 48),
  CONTACT_DATE(Content.PAST_DATE, 13),
  REACHED(Content.CHOICE, 13),
  CONTACT_NOTE(Content.NOTE, 30),
  CALL_AGAIN(Content.COMING_DATE, 13),
  OUTCOME(Content.CHOICE, 13),
  OUTCOME_DATE(Content.PAST_DATE, 13),
  PRE_WEIGHT(Content.KILOGRAMS, 19),
  HEIGHT(Content.CENTIMETRES, 11),
  LMP(Content.PAST_DATE, 13),
  FETUSES(Content.CHOICE, 11),
  /** With the next column, it names the weighing that she says is right or wrong. */
  CHECKED_DATE(Content.LIST_DATE, 13),
  CHECKED_KG(Content.PROSE, 10),
  WEIGHT_CHECK(Content.CHOICE, 11),
  PRESSURE(Content.NOTE, 11),
  PRESSURE_DATE(Content.PAST_DATE, 13),
  UNIT(Content.PROSE, 22),
  /** Marks the row as a worksheet's, and tells which pregnancy it was about. */
  LIST_DATE(Content.LIST_DATE, 13);

  /** What a column holds. */
  enum Content {
    PROSE,
    LIST_DATE,
    NOTE,
    CHOICE,
    PAST_DATE,
    COMING_DATE,
    KILOGRAMS,
    CENTIMETRES
  }

  private final Content content;
  private final int width;

  WorksheetColumn(Content content, int width) {
    this.content = content;
    this.width = width;
  }

  Content content() {
    return content;
  }

  /** Returns its width in characters. */
  int width() {
    return width;
  }

  @SuppressWarnings("EnumOrdinal") // The columns are declared in the sheet's order.
  int place() {
    return ordinal();
  }

  boolean isToFillIn() {
    return content != Content.PROSE && content != Content.LIST_DATE;
  }

  /** Returns its message {@code KIND.COLUMN}, such as {@code header.call-again}. */
  String say(String kind, Words words) {
    return words.say(kind + "." + name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }
}
