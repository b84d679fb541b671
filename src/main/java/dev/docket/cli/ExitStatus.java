package dev.docket.cli;

import dev.docket.core.AbortException;
import dev.docket.core.IoFaults;
import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.SetupException;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import org.jspecify.annotations.Nullable;

/** docket's exit statuses. Of several jobs' statuses, the highest is the program's. */
final class ExitStatus {
  static final int OK = 0;

  /** Finished and published, but the job's own conditions were not met. */
  static final int FAILED = 1;

  /** Wrong arguments or job file; nothing ran. */
  static final int USAGE = 2;

  /** Could not finish; nothing was published. */
  static final int ABORTED = 3;

  /** The reader of standard output went away: what a shell reports for any tool cut off so. */
  static final int CLOSED_PIPE = 141;

  private ExitStatus() {}

  /** Work that ends in an exit status. */
  interface Work {
    int run() throws IOException;
  }

  /** Does the work, and turns whatever it throws into one line of words and a status. */
  static int of(Work work, Terminal terminal, Language language) {
    Message reason;
    try {
      return work.run();
    } catch (SetupException e) {
      terminal.complain(e.reason(), language);
      return USAGE;
    } catch (InvalidPathException e) {
      terminal.complain(Text.CLI.get("bad-path", e.getInput(), e.getReason()), language);
      return USAGE;
    } catch (AbortException e) {
      if (isClosedPipe(e.getCause())) {
        return CLOSED_PIPE;
      }
      reason = e.reason();
    } catch (IOException e) {
      if (isClosedPipe(e)) {
        return CLOSED_PIPE;
      }
      reason = IoFaults.explain(e);
    } catch (OutOfMemoryError e) {
      reason = Text.CLI.get("out-of-memory", Runtime.getRuntime().maxMemory() >> 20);
    } catch (RuntimeException | Error e) {
      StackTraceElement[] trace = e.getStackTrace();
      reason =
          Text.CLI.get("defect", e.toString(), trace.length == 0 ? "?" : trace[0].getClassName());
    }
    terminal.complain(reason, language);
    return ABORTED;
  }

  /** Java gives no error number, only the system's words for it. */
  private static boolean isClosedPipe(@Nullable Throwable fault) {
    String words = fault instanceof IOException ? String.valueOf(fault.getMessage()) : "";
    return words.equals("Broken pipe") || words.startsWith("The pipe ");
  }
}
