package dev.docket.system;

/** Tidies up if Ctrl-C or a plain {@code kill} ends the process before this is closed. */
public final class OnSignal implements AutoCloseable {
  private final Thread hook;

  /** The work runs on a thread of its own, while the others are still running. */
  public OnSignal(Runnable tidy) {
    hook = new Thread(tidy, "docket-signal");
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException e) {
      // The signal came first, and the process is about to end.
    }
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException e) {
      // The signal came first, and the hook is running.
    }
  }
}
