package dev.docket.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.core.Decimal;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Formatted rows, as UTF-8, waiting for their turn to be written.
 *
 * <p>This class is tuned: numbers go straight to bytes, and it grows by chunks, so that a row with
 * a million moves is never copied. It gives up being thread-safe, which ByteArrayOutputStream is.
 */
final class ByteRows extends OutputStream {
  private static final int FIRST_CHUNK = 1 << 12;
  private static final int LARGEST_CHUNK = 1 << 17;

  /** A sign, 19 digits and a point. */
  private static final int LONGEST_NUMBER = 21;

  private static final int[] TEN_TO = {
    1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000
  };

  /** Multiplying by this and shifting divides any {@code int} from 0 up by ten. */
  private static final long TENTH = 0xCCCCCCCDL;

  private static final int TENTH_BITS = 35;

  private final List<ByteBuffer> full = new ArrayList<>();
  private byte[] bytes = new byte[0];
  private int length;

  @Override
  public void write(int b) {
    reserve(1);
    bytes[length++] = (byte) b;
  }

  @Override
  public void write(byte[] source) {
    write(source, 0, source.length);
  }

  @Override
  public void write(byte[] source, int offset, int count) {
    reserve(count);
    System.arraycopy(source, offset, bytes, length, count);
    length += count;
  }

  void text(String text) {
    write(text.getBytes(UTF_8));
  }

  /** Adds text that is known to be ASCII. */
  @SuppressWarnings(
      "deprecation") // It keeps the low byte of each letter, which is right for ASCII.
  void ascii(String text) {
    int count = text.length();
    reserve(count);
    text.getBytes(0, count, bytes, length);
    length += count;
  }

  void decimal(Decimal value) {
    if (value.isCompact()) {
      number(value.unscaled(), value.scale());
    } else {
      ascii(value.toString());
    }
  }

  void integer(long value) {
    number(value, 0);
  }

  /** Writes the rows out, and forgets them. */
  void writeTo(OutputStream out) throws IOException {
    for (ByteBuffer chunk : full) {
      out.write(chunk.array(), chunk.arrayOffset(), chunk.limit());
    }
    out.write(bytes, 0, length);
    full.clear();
    length = 0;
  }

  private void number(long unscaled, int scale) {
    if (unscaled > Integer.MAX_VALUE || unscaled < -Integer.MAX_VALUE) {
      ascii(BigDecimal.valueOf(unscaled, scale).toPlainString());
      return;
    }
    reserve(LONGEST_NUMBER);
    if (unscaled < 0) {
      bytes[length++] = '-';
    }
    int rest = (int) Math.abs(unscaled);
    int point = length + Math.max(digitsOf(rest) - scale, 1);
    int start = length;
    length = point;
    if (scale > 0) {
      length += 1 + scale;
      bytes[point] = '.';
      rest = lastDigits(rest, point + 1, length);
    }
    lastDigits(rest, start, point);
  }

  /** Fills a stretch with the last digits of a number, and returns the digits before them. */
  private int lastDigits(int number, int from, int to) {
    int rest = number;
    for (int at = to - 1; at >= from; at--) {
      int tens = (int) ((rest * TENTH) >>> TENTH_BITS);
      bytes[at] = (byte) ('0' + rest - tens * 10);
      rest = tens;
    }
    return rest;
  }

  /** Counts digits from bits, with no branch to mispredict: 1233 / 4096 is about log 2. */
  private static int digitsOf(int value) {
    int guess = ((Integer.SIZE - Integer.numberOfLeadingZeros(value)) * 1233) >>> 12;
    return guess + ((TEN_TO[guess] - 1 - value) >>> 31);
  }

  private void reserve(int count) {
    if (count > bytes.length - length) {
      startChunk(count);
    }
  }

  private void startChunk(int atLeast) {
    if (length > 0) {
      full.add(ByteBuffer.wrap(bytes, 0, length));
    }
    int usual = (int) Math.min(LARGEST_CHUNK, Math.max(FIRST_CHUNK, 2L * bytes.length));
    bytes = new byte[Math.max(atLeast, usual)];
    length = 0;
  }
}
