package dev.docket.input.format;

import dev.docket.input.bind.Header;
import dev.docket.input.value.DateOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Follows a table's headings down the file, on the reading thread: a row of units, the header again
 * on each page, or a different header where two exports were joined.
 */
final class Headings {
  private final Reading reading;
  private TableRows rows;
  private String @Nullable [] units;
  private boolean underHeader = true;
  private boolean firstRecord;

  Headings(Reading reading, Header header, long line) {
    this.reading = reading;
    this.rows = new TableRows(reading.name, header, reading.conventions);
    this.firstRecord = header.hasDates();
    reading.detected("header_line", line);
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
