package dev.docket.input.value;

import dev.docket.core.Messages;

/** This package's messages. */
final class Text {
  static final Messages VALUE = Messages.of(Text.class);

  private Text() {}
}
