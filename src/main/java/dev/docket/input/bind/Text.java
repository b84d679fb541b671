package dev.docket.input.bind;

import dev.docket.core.Messages;

/** This package's messages. */
final class Text {
  static final Messages BIND = Messages.of(Text.class);

  private Text() {}
}
