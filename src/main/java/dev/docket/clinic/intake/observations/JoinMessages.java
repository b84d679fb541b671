package dev.docket.clinic.intake.observations;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class JoinMessages {
  private static final Messages BUNDLE = Messages.of(JoinMessages.class);

  private JoinMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
