package dev.docket.input.csv;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.input.rows.Limits;
import org.jspecify.annotations.Nullable;

/** How a record of a delimited text is written. */
enum Syntax {
  PLAIN,
  /** It may have spaces before an opening quote, which takes a slower parser. */
  PADDED,
  BAD_QUOTE,
  OPEN_QUOTE,
  TOO_LARGE,
  TOO_WIDE;

  boolean isSound() {
    return this == PLAIN || this == PADDED;
  }

  @Nullable Message fault() {
    return switch (this) {
      case PLAIN, PADDED -> null;
      case BAD_QUOTE -> INPUT.get("bad-quote");
      case OPEN_QUOTE -> INPUT.get("open-quote", Limits.RECORD_MEGABYTES);
      case TOO_LARGE -> Limits.recordTooLarge();
      case TOO_WIDE -> Limits.tooManyColumns();
    };
  }
}
