package dev.docket.input;

import dev.docket.core.Messages;

/** This package's messages. */
final class Text {
  static final Messages INPUT = Messages.of(Text.class);

  private Text() {}
}
