package dev.docket.input.format;

import dev.docket.core.Message;

/** The limits that keep any file within a small heap. */
final class Limits {
  static final int RECORD_MEGABYTES = 16;
  static final int RECORD_BYTES = RECORD_MEGABYTES << 20;
  static final int COLUMNS = 10_000;
  static final int JSON_DEPTH = 64;

  /** How many lines or rows, not counting empty ones, are searched for a header. */
  static final int HEAD_LINES = 200;

  /** How much of a line that cannot be parsed is quoted in its rejection. */
  static final int RAW_BYTES = 4_000;

  private Limits() {}

  static Message recordTooLarge() {
    return Text.FORMAT.get("record-too-large", RECORD_MEGABYTES);
  }

  static Message tooManyColumns() {
    return Text.FORMAT.get("too-many-columns", (long) COLUMNS);
  }

  static Message tooDeep() {
    return Text.FORMAT.get("json-too-deep", JSON_DEPTH);
  }
}
