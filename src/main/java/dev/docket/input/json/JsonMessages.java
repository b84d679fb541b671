package dev.docket.input.json;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class JsonMessages {
  private static final Messages BUNDLE = Messages.of(JsonMessages.class);

  private JsonMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
