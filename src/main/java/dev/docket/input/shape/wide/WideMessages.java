package dev.docket.input.shape.wide;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class WideMessages {
  private static final Messages BUNDLE = Messages.of(WideMessages.class);

  private WideMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
