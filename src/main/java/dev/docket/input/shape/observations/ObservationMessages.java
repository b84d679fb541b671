package dev.docket.input.shape.observations;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class ObservationMessages {
  private static final Messages BUNDLE = Messages.of(ObservationMessages.class);

  private ObservationMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
