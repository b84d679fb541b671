package dev.docket.input.files;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/** This package's messages. */
final class FileMessages {
  private static final Messages BUNDLE = Messages.of(FileMessages.class);

  private FileMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }
}
