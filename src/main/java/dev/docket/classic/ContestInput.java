package dev.docket.classic;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.core.IoFaults;
import dev.docket.core.Language;
import dev.docket.core.Messages;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;

/** A contest's input: values with any white space between them, and the line of each. */
final class ContestInput {
  private static final int LONGEST = 100;
  private static final int END = -1;
  private static final char BYTE_ORDER_MARK = 0xfeff;

  private final Reader in;
  private final Flushable answers;
  private final char[] buffer = new char[8192];
  private int next;
  private int filled;
  private boolean afterReturn;
  private long line = 1;
  private long lineOfWord = 1;

  /** The answers are flushed before each wait for input, so that someone who types sees them. */
  ContestInput(InputStream in, Flushable answers) {
    this.in = new InputStreamReader(in, UTF_8);
    this.answers = answers;
  }

  boolean hasNext() throws BadInput, IOException {
    for (int c = peek(); isSpace(c); c = peek()) {
      line += c == '\r' || (c == '\n' && !afterReturn) ? 1 : 0;
      afterReturn = c == '\r';
      next++;
    }
    return peek() != END;
  }

  /** Returns the next value; {@code wanted} names it, in case the input ends first. */
  String next(String wanted) throws BadInput, IOException {
    if (!hasNext()) {
      throw fault("a entrada terminou, mas falta " + wanted);
    }
    afterReturn = false;
    lineOfWord = line;
    StringBuilder word = new StringBuilder();
    for (int c = peek(); c != END && !isSpace(c); c = peek()) {
      if (word.length() == LONGEST) {
        throw unexpected(wanted, word.toString());
      }
      word.append(buffer[next++]);
    }
    return word.toString();
  }

  /** Returns the next value, which must be a whole number with no sign. */
  long nextCount(String wanted) throws BadInput, IOException {
    String word = next(wanted);
    try {
      if (word.charAt(0) >= '0' && word.charAt(0) <= '9') {
        return Long.parseLong(word);
      }
    } catch (NumberFormatException e) {
      throw unexpected(wanted, word);
    }
    throw unexpected(wanted, word);
  }

  BadInput unexpected(String wanted, String word) {
    return fault("esperava " + wanted + ", mas encontrei \"" + Messages.excerpt(word) + "\"");
  }

  /** Returns a fault on the line of the last value read. */
  BadInput fault(String problem) {
    return new BadInput(lineOfWord, problem);
  }

  private int peek() throws BadInput, IOException {
    if (next == filled) {
      answers.flush();
      try {
        filled = in.read(buffer);
        next = 0;
      } catch (IOException e) {
        throw new BadInput(line, "falha na leitura: " + IoFaults.explain(e).in(Language.PT_BR));
      }
    }
    return filled == END ? END : buffer[next];
  }

  private static boolean isSpace(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == BYTE_ORDER_MARK;
  }
}
