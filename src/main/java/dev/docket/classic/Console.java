package dev.docket.classic;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.core.TextFormat;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;

/** The game's questions and answers: lines of UTF-8, whatever the system's locale. */
final class Console {
  private static final int LONGEST_ANSWER = 4096;

  private final LineNumberReader in;
  private final OutputStream out;
  private final boolean echo;

  /** The player has no more to say. It ends the game from whatever question was open. */
  static final class EndOfInput extends Exception {
    private static final long serialVersionUID = 1;
  }

  Console(InputStream in, OutputStream out, boolean echo) {
    this.in = new LineNumberReader(new InputStreamReader(in, UTF_8));
    this.out = out;
    this.echo = echo;
  }

  /** Masks the characters in quoted text that a terminal would obey and not show. */
  static String harmless(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}&&[^\\t]]", "?");
  }

  /** Returns the whole numbers in an answer; none if it holds anything else. */
  static long[] numbersIn(String answer) {
    try {
      return Arrays.stream(answer.split("[\\s,]+", -1)).mapToLong(Long::parseLong).toArray();
    } catch (NumberFormatException e) {
      return new long[0];
    }
  }

  void say(String text) {
    print(text + "\n");
  }

  /** Returns the answer to a question, without the spaces around it. */
  String ask(String prompt) throws EndOfInput {
    print(prompt);
    String line = readLine();
    if (echo) {
      say(harmless(line));
    }
    return line.strip();
  }

  /** Asks until {@code reading} makes sense of the answer, which it is given in lower case. */
  <T> T insist(String prompt, Function<String, Optional<T>> reading, String advice)
      throws EndOfInput {
    while (true) {
      Optional<T> value = reading.apply(ask(prompt).toLowerCase(Locale.ROOT));
      if (value.isPresent()) {
        return value.get();
      }
      say(advice);
    }
  }

  private void print(String text) {
    // Unchecked, so that no dialogue blames its own file.
    Uncheck.run(() -> out.write(text.getBytes(UTF_8)));
    Uncheck.run(out::flush);
  }

  private String readLine() throws EndOfInput {
    try {
      return Optional.ofNullable(TextFormat.nextLine(in, LONGEST_ANSWER))
          .orElseThrow(EndOfInput::new);
    } catch (IOException e) {
      throw new EndOfInput(); // The terminal is gone, so no more answers can come.
    }
  }
}
