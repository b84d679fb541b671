package dev.docket.weightgain;

import dev.docket.core.Messages;

/** This package's messages. */
final class Text {
  static final Messages GAIN = Messages.of(Text.class);

  private Text() {}
}
