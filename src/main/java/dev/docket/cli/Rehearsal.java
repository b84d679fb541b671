package dev.docket.cli;

import java.util.List;

/**
 * Runs three small jobs in one process, for the launcher to archive the classes that they load: one
 * that prints its verdicts, one that writes the default reports, and a clinic's night.
 */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes the folder of samples, and a scratch folder to write in. */
  public static void main(String[] folders) {
    String mixed = folders[0] + "/mixed";
    String scratch = folders[1];
    run("check", mixed);
    run("check", mixed, "--output=" + scratch);
    run(
        "check",
        folders[0] + "/clinic-nightly",
        "--output=" + scratch,
        "--history=" + scratch + "/history.db",
        "--as-of=2026-10-09");
  }

  private static void run(String... arguments) {
    Main.run(List.of(arguments), Main.terminal());
  }
}
