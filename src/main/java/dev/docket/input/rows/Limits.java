package dev.docket.input.rows;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;

/** The limits that keep a record of any format within a small heap. */
public final class Limits {
  public static final int RECORD_MEGABYTES = 16;
  public static final int RECORD_BYTES = RECORD_MEGABYTES << 20;
  public static final int COLUMNS = 10_000;

  private Limits() {}

  public static Message recordTooLarge() {
    return INPUT.get("record-too-large", RECORD_MEGABYTES);
  }

  public static Message tooManyColumns() {
    return INPUT.get("too-many-columns", (long) COLUMNS);
  }
}
