package dev.docket.run;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.AbortException;
import dev.docket.core.DocketException;
import dev.docket.core.IoFaults;
import dev.docket.core.SetupException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.InvalidPathException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Puts whatever stopped a run into words that a person can act on. */
public final class Faults {
  private Faults() {}

  /** Returns a {@link SetupException} if nothing ran, and else an {@link AbortException}. */
  public static DocketException explain(Throwable fault) {
    if (isInterrupt(fault)) {
      return new AbortException(JOB.get("interrupted"), fault);
    } else if (fault instanceof DocketException known) {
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

  /** An interrupt closes whatever file is in use, which then looks like a fault of the disk. */
  private static boolean isInterrupt(Throwable fault) {
    return Thread.currentThread().isInterrupted()
        || ExceptionUtils.indexOfType(fault, ClosedByInterruptException.class) >= 0
        || ExceptionUtils.indexOfType(fault, InterruptedIOException.class) >= 0;
  }
}
