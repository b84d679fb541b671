package dev.docket.input.format;

import dev.docket.input.bind.Header;
import dev.docket.input.value.CellText;
import dev.docket.input.value.DateOrder;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows a table's headings down the file, on the reading thread: a row of units, the title and
 * the header again on each page, or a different header where two exports were joined.
 */
final class Headings {
  private final Reading reading;
  private final int numbers;
  private final Set<String> titles = new HashSet<>();
  private TableRows rows;
  private String @Nullable [] units;
  private boolean underHeader = true;
  private boolean firstRecord;

  Headings(Reading reading, Header header) {
    this.reading = reading;
    this.rows = new TableRows(reading.name, header, reading.conventions);
    this.firstRecord = header.hasDates();
    int count = 0;
    for (String name : header.names()) {
      count += CellText.startsWithDigit(name) ? 1 : 0;
    }
    this.numbers = count;
  }

  /**
   * Returns how many of the header's names start with a digit, as "1ª consulta" does. A row with no
   * more such cells than that may be a heading, and is for {@link #wordy}.
   */
  int numbers() {
    return numbers;
  }

  /** Takes a row above the header: a title, or else a record that must not be lost in silence. */
  void above(String[] cells, long line) {
    if (!rows.rejectIfRecord(cells, line, reading.blocks)) {
      titles.add(wording(cells));
    }
  }

  /** Returns a row's letters, so that "Página 2" is like "Página 1". */
  private static String wording(String[] cells) {
    StringBuilder letters = new StringBuilder();
    for (String cell : cells) {
      CellText.key(cell).chars().filter(Character::isLetter).forEach(letters::appendCodePoint);
    }
    return letters.toString();
  }

  private boolean isTitle(String[] cells) {
    if (titles.isEmpty() || Arrays.stream(cells).anyMatch(CellText::startsWithDigit)) {
      return false;
    }
    String wording = wording(cells);
    return !wording.isEmpty() && titles.contains(wording);
  }

  /** Returns how the rows from here on are read. */
  TableRows rows() {
    return rows;
  }

  /** Tells whether {@link #record} wants to see the cells of the next record. */
  boolean wantsCells() {
    return firstRecord;
  }

  /**
   * Notes a row with a number in it. If the first has a date that needs an order, that is reported.
   */
  void record(String @Nullable [] cells) {
    if (underHeader) {
      underHeader = false;
      reading.found(rows.header());
    }
    if (firstRecord && cells != null) {
      firstRecord = false;
      DateOrder order = rows.header().dateOrderIn(cells, reading.conventions);
      if (order != null) {
        reading.detected("date_order", order.word());
      }
    }
  }

  /** Tells whether no record has come since the header, so that a row of units still may. */
  boolean isUnderHeader() {
    return underHeader;
  }

  /** Tells whether a row gives units, though another of its cells has a number, as "0 a 42". */
  boolean isUnits(String @Nullable [] cells) {
    if (!underHeader || cells == null) {
      return false;
    }
    for (int column : rows.header().measureColumns()) {
      if (column < cells.length && CellText.startsWithDigit(cells[column])) {
        return false;
      }
    }
    return rows.header().hasUnitsIn(cells);
  }

  /** Says what a row without a number is. {@link #rows()} may change after it. */
  Frame wordy(String[] cells, long line) {
    Header header = rows.header();
    if (header.isRepeatedBy(cells)) {
      underHeader = true;
      return Frame.REPEATED_HEADER;
    } else if (underHeader && Arrays.equals(cells, units)) {
      return Frame.UNITS;
    } else if (underHeader && header.hasUnitsIn(cells)) {
      units = cells;
      change(reading.binder.bind(header.names(), Arrays.asList(cells)));
      return Frame.UNITS;
    } else if (isTitle(cells)) {
      return Frame.TITLE;
    }
    Header other = reading.binder.bind(Arrays.asList(cells));
    if (other.score() < 2 || (underHeader && !other.isRecognised())) {
      return Frame.RECORD;
    }
    reading.remark(Text.FORMAT.get("new-header", String.valueOf(line)));
    units = null;
    underHeader = true;
    change(other);
    return Frame.NEW_HEADER;
  }

  /** Ends the table, whose header is reported even if it had no record. */
  void end() {
    reading.found(rows.header());
  }

  private void change(Header header) {
    rows = new TableRows(rows.file(), header, rows.conventions());
  }
}
