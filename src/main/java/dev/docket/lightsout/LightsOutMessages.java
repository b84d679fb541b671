package dev.docket.lightsout;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class LightsOutMessages {
  static final Messages BUNDLE = Messages.of(LightsOutMessages.class);

  private LightsOutMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
