package dev.docket.cli.clinic;

import dev.docket.cli.command.Command;
import java.util.List;

/** The commands of this package. */
public final class ClinicCommands {
  private ClinicCommands() {}

  public static List<Command> all() {
    return List.of(
        new PatientCommand(), new ReviewCommand(), new VoidCommand(), new ForgetCommand());
  }
}
