package dev.docket.input.shape.filter;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class FilterMessages {
  private static final Messages BUNDLE = Messages.of(FilterMessages.class);

  private FilterMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
