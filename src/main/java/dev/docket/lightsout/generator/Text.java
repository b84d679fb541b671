package dev.docket.lightsout.generator;

import dev.docket.core.Messages;
import dev.docket.core.SetupException;

/** This package's messages. */
final class Text {
  static final Messages SETS = Messages.of(Text.class);

  private Text() {}

  static SetupException refusal(String code, Object... arguments) {
    return new SetupException(SETS.get(code, arguments));
  }
}
