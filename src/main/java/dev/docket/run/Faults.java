package dev.docket.run;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.AbortException;
import dev.docket.core.DocketException;
import dev.docket.core.IoFaults;
import dev.docket.core.SetupException;
import java.io.IOException;
import java.nio.file.InvalidPathException;

/** Puts whatever stopped a run into words that a person can act on. */
public final class Faults {
  private Faults() {}

  /** Returns a {@link SetupException} if nothing ran, and else an {@link AbortException}. */
  public static DocketException explain(Throwable fault) {
    if (fault instanceof DocketException known) {
      return known;
    } else if (fault instanceof InvalidPathException path) {
      return new SetupException(JOB.get("bad-path", path.getInput(), path.getReason()));
    } else if (fault instanceof IOException io) {
      return new AbortException(IoFaults.explain(io), io);
    } else if (fault instanceof OutOfMemoryError) {
      return new AbortException(
          JOB.get("out-of-memory", Runtime.getRuntime().maxMemory() >> 20), fault);
    }
    StackTraceElement[] trace = fault.getStackTrace();
    return new AbortException(
        JOB.get("defect", fault.toString(), trace.length == 0 ? "?" : trace[0].getClassName()),
        fault);
  }
}
