package dev.docket.input.shape;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class ShapeMessages {
  private static final Messages BUNDLE = Messages.of(ShapeMessages.class);

  private ShapeMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
