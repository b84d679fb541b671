package dev.docket.pens;

import dev.docket.core.Messages;

/** This package's messages. */
final class Text {
  static final Messages PENS = Messages.of(Text.class);

  private Text() {}
}
