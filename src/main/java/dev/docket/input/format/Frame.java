package dev.docket.input.format;

import dev.docket.core.Message;

/** What the framer made of a stretch of text. */
enum Frame {
  RECORD,
  /** A record with spaces before an opening quote, which takes a slower parser. */
  PADDED,
  BAD_QUOTE,
  OPEN_QUOTE,
  TOO_LARGE,
  TOO_WIDE,
  TOO_DEEP,
  TITLE,
  UNITS,
  REPEATED_HEADER,
  NEW_HEADER;

  /** Tells whether it is a line that is noted and passed over, and no record at all. */
  boolean isSkipped() {
    return this == TITLE || this == UNITS || this == REPEATED_HEADER || this == NEW_HEADER;
  }

  /** Returns why it is not read. */
  Message why() {
    return switch (this) {
      case BAD_QUOTE -> Text.FORMAT.get("bad-quote");
      case OPEN_QUOTE -> Text.FORMAT.get("open-quote", Limits.RECORD_MEGABYTES);
      case TOO_LARGE -> Limits.recordTooLarge();
      case TOO_WIDE -> Limits.tooManyColumns();
      case TOO_DEEP -> Limits.tooDeep();
      case TITLE -> Text.FORMAT.get("skip-title");
      case UNITS -> Text.FORMAT.get("skip-units");
      case REPEATED_HEADER -> Text.FORMAT.get("skip-header");
      case NEW_HEADER -> Text.FORMAT.get("skip-new-header");
      case RECORD, PADDED -> throw new IllegalStateException("a record is read");
    };
  }
}
