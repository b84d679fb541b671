package dev.docket.input.csv;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class CsvMessages {
  private static final Messages BUNDLE = Messages.of(CsvMessages.class);

  private CsvMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
