package dev.docket.input.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.input.rows.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a text file that is being cut into rows, as bytes. Indexes stay valid until {@link
 * #discard}, though the array may be replaced by any call that reads on. Bytes once read are never
 * overwritten, so a {@link TextSpan} can keep them without a copy.
 *
 * <p>This class is tuned: the formats read its fields directly, once for each byte.
 */
public final class TextWindow {
  public static final int END = -1;
  public static final int TOO_FAR = -2;

  private static final int LARGEST_READ = 1 << 15;
  private static final int SMALLEST_READ = 256;

  private static final int MOST_BLANKS = 1 << 20;

  public byte[] bytes;

  /** Where the cutting has come to. */
  public int position;

  /** The line that {@link #position} is on, from 1. */
  public long line = 1;

  /** Whether the line that {@link #endOfLine} last measured has a quote in it. */
  public boolean sawQuote;

  private final int readSize;
  private final InputStream in;
  private long discarded;
  private int limit;
  private boolean ended;

  /** A fault met in the sample. It waits, so that the records before it are read. */
  private @Nullable IOException broken;

  private final Encoding encoding;

  /**
   * Opens a text. A byte order mark says its encoding, else {@code given}, else its content.
   *
   * @param size about how many bytes it has, so that a small file gets a small buffer
   */
  public TextWindow(InputStream source, long size, @Nullable Charset given) throws IOException {
    readSize = (int) Math.max(SMALLEST_READ, Math.min(LARGEST_READ, size));
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(source)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get();
    Charset charset = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : given;
    if (charset == null || charset.equals(UTF_8)) {
      in = marked;
    } else {
      Reader letters = new InputStreamReader(marked, charset);
      in = ReaderInputStream.builder().setReader(letters).setCharset(UTF_8).get();
    }
    int sample = charset == null ? Encoding.SAMPLE_BYTES : 0;
    bytes = new byte[(int) Math.min(sample, size) + 2 * readSize];
    try {
      while (limit < sample && !ended) {
        readOn();
      }
    } catch (IOException e) {
      broken = e;
    }
    encoding = charset == null ? Encoding.guess(bytes, limit) : new Encoding(charset, UTF_8);
  }

  Encoding encoding() {
    return encoding;
  }

  public String encodingName() {
    return encoding.ofFile().name();
  }

  /** Returns the byte at an index, from 0 to 255, or {@link #END}. */
  public int at(int index) throws IOException {
    while (index >= limit) {
      if (!readOn()) {
        return END;
      }
    }
    return bytes[index] & 0xFF;
  }

  public String text(int from, int to) {
    return encoding.decode(bytes, from, to);
  }

  /** Returns where the line at {@code from} ends, or {@link #TOO_FAR} if that is past the bound. */
  public int endOfLine(int from, int bound) throws IOException {
    boolean quote = false;
    int i = from;
    do {
      byte[] b = bytes;
      for (int stop = Math.min(limit, bound + 1); i < stop; i++) {
        byte c = b[i];
        if (c <= '"') {
          if (c == '\n' || c == '\r') {
            sawQuote = quote;
            return i;
          }
          quote |= c == '"';
        }
      }
    } while (i <= bound && readOn());
    sawQuote = quote;
    return i <= bound ? i : TOO_FAR;
  }

  /** Returns where the line at {@code from} ends, or {@link #TOO_FAR} if no record can. */
  public int endOfLine(int from) throws IOException {
    return endOfLine(from, from + Limits.RECORD_BYTES);
  }

  /** Returns where the blanks and line breaks from an index end, within a megabyte. */
  public int skipBlanks(int from) throws IOException {
    int at = from;
    for (int c; at < from + MOST_BLANKS && (c = at(at)) > 0 && c <= ' '; ) {
      at++;
    }
    return at;
  }

  /** Returns how many bytes lie before {@link #position}, the discarded ones too. */
  public long bytesPassed() {
    return discarded + position;
  }

  /** Returns where the next line starts, given where one ends. */
  public int afterBreak(int end) throws IOException {
    int c = at(end);
    return c == END ? end : c == '\r' && at(end + 1) == '\n' ? end + 2 : end + 1;
  }

  /** Moves to the start of the next line, given where this one ends. */
  public void nextLine(int end) throws IOException {
    position = afterBreak(end);
    line++;
  }

  /** Moves to an index, counting the lines on the way. */
  public void advanceTo(int index) throws IOException {
    for (int i = position; i < index; i++) {
      byte c = bytes[i];
      if (c == '\n' || (c == '\r' && at(i + 1) != '\n')) {
        line++;
      }
    }
    position = index;
  }

  /** Moves past a line of any length without keeping it. */
  public void skipLine() throws IOException {
    int end;
    while ((end = endOfLine(position, position + LARGEST_READ)) == TOO_FAR) {
      position += LARGEST_READ;
      discard();
    }
    nextLine(end);
  }

  /** Forgets what lies before {@link #position}, if that is worth the copying. */
  public void discard() {
    if (position >= readSize && position / 8 >= limit - position) {
      byte[] rest = new byte[limit - position + 2 * readSize];
      System.arraycopy(bytes, position, rest, 0, limit - position);
      bytes = rest;
      discarded += position;
      limit -= position;
      position = 0;
    }
  }

  private boolean readOn() throws IOException {
    if (broken != null) {
      throw broken;
    } else if (ended) {
      return false;
    }
    if (limit + readSize > bytes.length) {
      bytes = Arrays.copyOf(bytes, bytes.length + Math.max(readSize, bytes.length / 2));
    }
    int count = in.read(bytes, limit, readSize);
    ended = count < 0;
    limit += Math.max(0, count);
    return !ended;
  }
}
