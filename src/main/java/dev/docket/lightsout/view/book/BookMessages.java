package dev.docket.lightsout.view.book;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class BookMessages {
  private static final Messages BUNDLE = Messages.of(BookMessages.class);

  private BookMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
