package dev.docket.core;

/**
 * Where a record came from.
 *
 * @param file the path under its input folder, with {@code #Sheet} added in a workbook
 * @param line the line or sheet row where it starts, from 1
 * @param index its place among the records of a JSON file, from 1; else 0
 * @param group the group of columns that it came from, in a row that holds several; else empty
 */
public record Origin(String file, long line, long index, String group) {
  public Origin(String file, long line, long index) {
    this(file, line, index, "");
  }

  public Origin(String file, long line) {
    this(file, line, 0);
  }

  /** Returns the origin of one group of columns in this row. */
  public Origin inGroup(String name) {
    return new Origin(file, line, index, name);
  }
}
