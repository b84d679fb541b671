package dev.docket.cli;

import java.io.IOException;
import java.util.List;

/** One of docket's commands. Its help is the resource {@code help/NAME.txt}. */
public interface Command {

  /**
   * Runs with the arguments that follow its name, and returns the exit status.
   *
   * @throws dev.docket.core.DocketException for a fault that ends the command
   */
  int run(List<String> arguments, Terminal terminal) throws IOException;
}
