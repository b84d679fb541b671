package dev.docket.input.format;

import dev.docket.core.Messages;

/** This package's messages. */
final class Text {
  static final Messages FORMAT = Messages.of(Text.class);

  private Text() {}
}
