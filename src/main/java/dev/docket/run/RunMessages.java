package dev.docket.run;

import dev.docket.core.Messages;

/** This package's messages. */
final class RunMessages {
  static final Messages RUN = Messages.of(RunMessages.class);

  private RunMessages() {}
}
