package dev.docket.cli;

import dev.docket.core.Messages;
import dev.docket.core.SetupException;

/** This package's messages. */
final class CliMessages {
  static final Messages CLI = Messages.of(CliMessages.class);

  private CliMessages() {}

  /** Returns the fault of a wrong command line. */
  static SetupException usage(String code, Object... arguments) {
    return new SetupException(CLI.get(code, arguments));
  }
}
