package dev.docket.lightsout.generator;

import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.SetupException;

/** This package's messages. */
final class GeneratorMessages {
  private static final Messages BUNDLE = Messages.of(GeneratorMessages.class);

  private GeneratorMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }

  static SetupException refusal(String code, Object... arguments) {
    return new SetupException(get(code, arguments));
  }
}
