package dev.docket.cli;

import java.util.List;

/**
 * Runs two small jobs in one process, for the launcher to archive the classes that they load: one
 * that prints its verdicts, and one that writes the default reports.
 */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes a folder of samples, and a scratch folder to write in. */
  public static void main(String[] folders) {
    Main.run(List.of("check", folders[0]), Main.terminal());
    Main.run(List.of("check", folders[0], "--output", folders[1]), Main.terminal());
  }
}
