package dev.docket.cli.command;

import dev.docket.core.Messages;
import dev.docket.core.SetupException;

/** This package's messages. */
final class CommandMessages {
  static final Messages COMMAND = Messages.of(CommandMessages.class);

  private CommandMessages() {}

  /** Returns the fault of a wrong command line. */
  static SetupException usage(String code, Object... arguments) {
    return new SetupException(COMMAND.get(code, arguments));
  }
}
