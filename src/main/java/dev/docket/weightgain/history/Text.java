package dev.docket.weightgain.history;

import dev.docket.core.Messages;

/** This package's messages. */
final class Text {
  static final Messages HISTORY = Messages.of(Text.class);

  private Text() {}
}
