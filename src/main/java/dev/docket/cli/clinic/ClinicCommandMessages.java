package dev.docket.cli.clinic;

import dev.docket.core.Messages;
import dev.docket.core.SetupException;

/** This package's messages. */
final class ClinicCommandMessages {
  static final Messages CLINIC = Messages.of(ClinicCommandMessages.class);

  private ClinicCommandMessages() {}

  /** Returns the fault of a wrong command line. */
  static SetupException usage(String code, Object... arguments) {
    return new SetupException(CLINIC.get(code, arguments));
  }
}
