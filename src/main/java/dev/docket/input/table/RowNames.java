package dev.docket.input.table;

import dev.docket.input.bind.Header;
import dev.docket.input.rows.Row;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * Recognises the name that R's write.table puts before each record, and leaves out of the header.
 * Every record then has one cell too many, but so it has with a separator inside a value.
 */
final class RowNames {
  private RowNames() {}

  /** Tells whether the first lines under a header, but for lone notes, start with row names. */
  static boolean arePresent(Row headerRow, Header header, List<Row> lines) {
    boolean proved = false;
    for (Row line : lines) {
      if (line.cells().length > 1) {
        if (line.cells().length != header.width() + 1 || !mayHaveName(line)) {
          return false;
        }
        proved = proved || isShifted(line, headerRow, header);
      }
    }
    return proved;
  }

  /** Between commas, a cell too many is more often a comma in a value, unless R's quotes show. */
  private static boolean mayHaveName(Row record) {
    return record.separator() != Row.NO_SEPARATOR
        && (record.text().startsWith("\"")
            || (record.separator() != ',' && StringUtils.isNumeric(record.cells()[0])));
  }

  /**
   * Tells whether a record makes a case without its first cell, and that cell is none of its own.
   */
  private static boolean isShifted(Row record, Row headerRow, Header header) {
    String[] cells = record.cells();
    boolean quotedNumber =
        headerRow.text().startsWith("\"")
            && record.text().startsWith("\"")
            && StringUtils.isNumeric(cells[0]);
    return !cells[cells.length - 1].isBlank()
        && TableRows.valuesIn(header, Arrays.copyOfRange(cells, 1, cells.length)) > 0
        && (quotedNumber || TableRows.valuesIn(header, cells) == 0);
  }

  /** Tells whether a record with a cell too many may have a row name that could not be proved. */
  static boolean areSuspected(Row record, Header header) {
    return record.separator() == '\t'
        && record.cells().length == header.width() + 1
        && mayHaveName(record);
  }
}
