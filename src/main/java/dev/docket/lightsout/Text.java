package dev.docket.lightsout;

import dev.docket.core.Messages;

/** This package's messages. */
final class Text {
  static final Messages LIGHTS = Messages.of(Text.class);

  private Text() {}
}
