package dev.docket.cli;

import dev.docket.core.DocketException;
import dev.docket.core.Language;
import dev.docket.core.SetupException;
import dev.docket.run.Faults;
import java.io.IOException;

/** docket's exit statuses. Of several jobs' statuses, the highest is the program's. */
public final class ExitStatus {
  public static final int OK = 0;

  /** Finished and published, but the job's own conditions were not met. */
  public static final int FAILED = 1;

  /** Wrong arguments or job file; nothing ran. */
  public static final int USAGE = 2;

  /** Could not finish; nothing was published. */
  public static final int ABORTED = 3;

  /** The reader of standard output went away: what a shell reports for any tool cut off so. */
  public static final int CLOSED_PIPE = 141;

  private ExitStatus() {}

  /** Work that ends in an exit status. */
  public interface Work {
    int run() throws IOException;
  }

  /** Does the work, and turns whatever it throws into one line of words and a status. */
  public static int of(Work work, Terminal terminal, Language language) {
    try {
      return work.run();
    } catch (IOException | RuntimeException | Error e) {
      DocketException fault = Faults.explain(e);
      if (ClosedPipe.caused(fault.getCause())) {
        return CLOSED_PIPE;
      }
      terminal.complain(fault.reason(), language);
      return fault instanceof SetupException ? USAGE : ABORTED;
    }
  }
}
