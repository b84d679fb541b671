package dev.docket.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.report.Cells;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Clock;

/**
 * The program's surroundings, passed in so that all of it can be tested in process.
 *
 * @param data standard output, for what must not fail in silence: it throws on a full disk
 * @param watched whether a person is watching standard error
 * @param subject the job file that faults are about, when there are several; else empty
 */
public record Terminal(
    InputStream in,
    OutputStream data,
    PrintStream err,
    Clock clock,
    boolean watched,
    String subject) {
  public Terminal(
      InputStream in, OutputStream data, PrintStream err, Clock clock, boolean watched) {
    this(in, data, err, clock, watched, "");
  }

  /** Returns a terminal whose complaints name this job file. */
  public Terminal about(Path job) {
    return new Terminal(in, data, err, clock, watched, job.toString());
  }

  /** Returns standard output for text, in UTF-8. It flushes each write and never throws. */
  public PrintStream out() {
    return new PrintStream(data, true, UTF_8);
  }

  /** Tells of a fault on standard error. */
  public void complain(Message reason, Language language) {
    String words = reason.in(language);
    err.println(
        "docket: " + Cells.printable(words.startsWith(subject) ? words : subject + ": " + words));
  }
}
