package dev.docket.weightgain;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class GainMessages {
  static final Messages BUNDLE = Messages.of(GainMessages.class);

  private GainMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
