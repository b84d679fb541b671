package dev.docket.core;

import java.util.List;

/**
 * A small table that a job supplies as the value of an option.
 *
 * @param name the path as the job gave it, for messages
 */
public record Table(String name, List<String> header, List<Row> rows) {
  /** One row, with as many cells as the header and the line that it stands on. */
  public record Row(int line, List<NumberOrText> cells) {}
}
