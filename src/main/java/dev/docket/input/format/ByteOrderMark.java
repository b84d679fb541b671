package dev.docket.input.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * What the first bytes of a text say of its encoding.
 *
 * @param charset null if they say nothing
 * @param length how many of them are not text
 */
record ByteOrderMark(@Nullable Charset charset, int length) {
  private static final int SAMPLE = 8;

  /** Reads a mark. Failing one, it takes {@code given}, or the zeros of UTF-16 without a mark. */
  static ByteOrderMark of(byte[] start, int count, @Nullable Charset given) {
    if (begins(start, count, 0xEF, 0xBB, 0xBF)) {
      return new ByteOrderMark(UTF_8, 3);
    } else if (begins(start, count, 0xFF, 0xFE, 0, 0)) {
      return new ByteOrderMark(Charset.forName("UTF-32LE"), 4);
    } else if (begins(start, count, 0, 0, 0xFE, 0xFF)) {
      return new ByteOrderMark(Charset.forName("UTF-32BE"), 4);
    } else if (begins(start, count, 0xFF, 0xFE)) {
      return new ByteOrderMark(StandardCharsets.UTF_16LE, 2);
    } else if (begins(start, count, 0xFE, 0xFF)) {
      return new ByteOrderMark(StandardCharsets.UTF_16BE, 2);
    } else if (given == null && count >= SAMPLE && hasZerosAt(1, start)) {
      return new ByteOrderMark(StandardCharsets.UTF_16LE, 0);
    } else if (given == null && count >= SAMPLE && hasZerosAt(0, start)) {
      return new ByteOrderMark(StandardCharsets.UTF_16BE, 0);
    }
    return new ByteOrderMark(given, 0);
  }

  private static boolean begins(byte[] start, int count, int... mark) {
    for (int i = 0; i < mark.length; i++) {
      if (i >= count || start[i] != (byte) mark[i]) {
        return false;
      }
    }
    return true;
  }

  private static boolean hasZerosAt(int parity, byte[] start) {
    for (int i = 0; i < SAMPLE; i++) {
      if ((start[i] == 0) != (i % 2 == parity)) {
        return false;
      }
    }
    return true;
  }
}
