package dev.docket.input.xlsx;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class WorkbookMessages {
  private static final Messages BUNDLE = Messages.of(WorkbookMessages.class);

  private WorkbookMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
