package dev.docket.core;

/**
 * Where a record came from.
 *
 * @param file the path under its input folder, with {@code #Sheet} added in a workbook
 * @param line the line or sheet row where it starts, from 1
 * @param index its place among the records of a JSON file, from 1; else 0
 */
public record Origin(String file, long line, long index) {
  public Origin(String file, long line) {
    this(file, line, 0);
  }
}
