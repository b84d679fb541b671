package dev.docket.cli;

import dev.docket.job.Progress;
import dev.docket.report.Cells;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * A progress bar on standard error. It appears once a run has taken a second, and is erased after.
 */
final class TerminalProgress implements Progress, AutoCloseable {
  private static final int WIDTH = 72;
  private static final int LONGEST_NAME = 20;
  private static final long DELAY_MILLIS = 1000;
  private static final int REDRAW_MILLIS = 200;
  private static final int STEPS = 1000;

  private final String job;
  private final PrintStream err;
  private final @Nullable Timer timer;
  private @Nullable ProgressBar bar;
  private long step;
  private boolean drawn;
  private boolean closed;

  TerminalProgress(String job, Terminal terminal, boolean wanted) {
    this.job = Cells.printable(job.substring(0, Math.min(LONGEST_NAME, job.length())));
    this.err = terminal.err();
    this.timer = wanted ? new Timer("docket-progress", true) : null;
    if (timer != null) {
      timer.schedule(
          new TimerTask() {
            @Override
            public void run() {
              appear();
            }
          },
          DELAY_MILLIS);
    }
  }

  @Override
  public synchronized void update(long done, long total) {
    step = total <= 0 ? 0 : Math.min(STEPS, (long) ((double) done / total * STEPS));
    if (bar != null) {
      bar.stepTo(step);
    }
  }

  /** Prints a line on standard error without mixing it into the bar. */
  synchronized void printAbove(String line) {
    erase();
    err.println(line);
  }

  @Override
  public void close() {
    ProgressBar shown;
    synchronized (this) {
      closed = true;
      shown = bar;
      erase();
    }
    if (timer != null) {
      timer.cancel();
    }
    if (shown != null) {
      shown.close();
    }
  }

  private synchronized void appear() {
    if (!closed) {
      bar =
          new ProgressBarBuilder()
              .setTaskName(job)
              .setStyle(ProgressBarStyle.ASCII)
              .setInitialMax(STEPS)
              .setUnit("%", STEPS / 100)
              .startsFrom(step, Duration.ofMillis(DELAY_MILLIS))
              .setUpdateIntervalMillis(REDRAW_MILLIS)
              .continuousUpdate()
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
              .build();
    }
  }

  private synchronized void draw(String line) {
    if (!closed) {
      err.print("\r" + line);
      drawn = true;
    }
  }

  private void erase() {
    if (drawn) {
      err.print("\r" + " ".repeat(WIDTH) + "\r");
      drawn = false;
    }
  }
}
