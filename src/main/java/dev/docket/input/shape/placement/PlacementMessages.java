package dev.docket.input.shape.placement;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class PlacementMessages {
  private static final Messages BUNDLE = Messages.of(PlacementMessages.class);

  private PlacementMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
