package dev.docket.input.rows;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class RowMessages {
  private static final Messages BUNDLE = Messages.of(RowMessages.class);

  private RowMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
