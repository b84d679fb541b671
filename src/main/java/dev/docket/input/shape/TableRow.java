package dev.docket.input.shape;

import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.input.bind.Header;
import dev.docket.input.value.FileConventions;
import java.util.Map;

/** A row that holds data: it is not blank, and is no title, header, row of units or total. */
public interface TableRow {
  /** Returns its cells as typed, one for each name in the header. */
  String[] cells();

  /** Returns the last column of each merged cell, by its first. Only the first has its text. */
  Map<Integer, Integer> spans();

  Origin origin();

  /** Returns how its table writes dates and numbers. */
  FileConventions conventions();

  /** Returns the row as the file has it, which for a JSON record is the whole object. */
  String text();

  /**
   * Gives {@code out} the case, or the rejection, that some cells make under a header. Dates and
   * numbers are read as the rest of the file writes them.
   *
   * @param cells this row's own, or cells that a shape has taken from the file's rows
   */
  void bind(Header header, String[] cells, Origin origin, Records out);
}
