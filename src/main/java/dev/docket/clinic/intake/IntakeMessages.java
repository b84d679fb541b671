package dev.docket.clinic.intake;

import dev.docket.core.Messages;

/** This package's messages. */
final class IntakeMessages {
  static final Messages INTAKE = Messages.of(IntakeMessages.class);

  private IntakeMessages() {}
}
