package dev.docket.classic;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.util.List;

/** Runs a contest program: answers on one stream, and the first fault of the input on the other. */
public final class Contest {
  public static final List<String> PROGRAMS = List.of("canguru", "cegonha");

  private Contest() {}

  /**
   * Answers every case of the input, with one of the {@link #PROGRAMS}.
   *
   * @return false if the input was bad; the cases before the fault have been answered
   * @throws IOException if an answer cannot be written
   */
  public static boolean judge(String program, InputStream in, OutputStream out, PrintStream err)
      throws IOException {
    Writer answers = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    ContestInput words = new ContestInput(in, answers);
    try {
      switch (program) {
        case "canguru" -> Canguru.run(words, answers);
        case "cegonha" -> Cegonha.run(words, answers);
        default -> throw new IllegalArgumentException("no contest program is called " + program);
      }
      answers.flush();
      return true;
    } catch (BadInput fault) {
      answers.flush();
      err.writeBytes((program + ": " + fault.getMessage() + "\n").getBytes(UTF_8));
      err.flush();
      return false;
    }
  }
}
