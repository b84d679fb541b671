package dev.docket.input;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class InputMessages {
  private static final Messages BUNDLE = Messages.of(InputMessages.class);

  private InputMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
