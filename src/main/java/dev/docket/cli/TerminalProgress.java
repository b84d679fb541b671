package dev.docket.cli;

import dev.docket.job.Progress;
import dev.docket.report.Cells;
import dev.docket.system.OnSignal;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;

/**
 * A progress bar on standard error. It appears once a run has taken a second, and is erased after.
 * Its clock keeps going while one hard case holds the bar still. The line is short, because one
 * that wraps cannot be redrawn.
 */
final class TerminalProgress implements Progress, AutoCloseable {
  private static final int CELLS = 20;
  private static final int LONGEST_NAME = 14;
  private static final long DELAY_MILLIS = 1000;
  private static final long REDRAW_MILLIS = 200;

  private final String job;
  private final PrintStream err;
  private final long started = System.nanoTime();
  private @Nullable Timer timer;
  private @Nullable OnSignal eraser;
  private int percent;
  private int drawn;
  private boolean stopped;

  TerminalProgress(String job, Terminal terminal, boolean wanted) {
    this.job = Cells.printable(job.substring(0, Math.min(LONGEST_NAME, job.length())));
    this.err = terminal.err();
    if (wanted) {
      eraser = new OnSignal(this::stop);
      timer = new Timer("docket-progress", true);
      timer.schedule(
          new TimerTask() {
            @Override
            public void run() {
              draw();
            }
          },
          DELAY_MILLIS,
          REDRAW_MILLIS);
    }
  }

  /** Stops short of 100%, since the reports are finished after the last case. */
  @Override
  public synchronized void update(long done, long total) {
    percent = total <= 0 ? 0 : (int) Math.min(99, 100.0 * done / total);
  }

  /** Prints a line on standard error without mixing it into the bar. */
  synchronized void printAbove(String line) {
    erase();
    err.println(line);
  }

  @Override
  public void close() {
    stop();
    if (timer != null) {
      timer.cancel();
    }
    if (eraser != null) {
      eraser.close();
    }
  }

  private synchronized void stop() {
    stopped = true;
    erase();
  }

  private synchronized void draw() {
    if (!stopped) {
      int full = percent * CELLS / 100;
      String bar = "#".repeat(full) + "-".repeat(CELLS - full);
      long seconds = (System.nanoTime() - started) / 1_000_000_000;
      String line =
          String.format(
              Locale.ROOT, "%s [%s] %2d%% %d:%02d", job, bar, percent, seconds / 60, seconds % 60);
      err.print("\r" + line);
      drawn = line.length();
    }
  }

  private void erase() {
    if (drawn > 0) {
      // Two more, for the ^C that the terminal itself may have written.
      err.print("\r" + " ".repeat(drawn + 2) + "\r");
      drawn = 0;
    }
  }
}
