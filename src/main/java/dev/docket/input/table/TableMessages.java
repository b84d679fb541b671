package dev.docket.input.table;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class TableMessages {
  private static final Messages BUNDLE = Messages.of(TableMessages.class);

  private TableMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
