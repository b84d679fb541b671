package dev.docket.input.bind;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class BindMessages {
  private static final Messages BUNDLE = Messages.of(BindMessages.class);

  private BindMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
