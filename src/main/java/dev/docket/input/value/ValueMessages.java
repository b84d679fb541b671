package dev.docket.input.value;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class ValueMessages {
  private static final Messages BUNDLE = Messages.of(ValueMessages.class);

  private ValueMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
