package dev.docket.input.files;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * How the bytes in a {@link TextWindow} stand for letters. In each, ASCII stands for itself. A file
 * with no byte order mark is UTF-8, UTF-16 or Windows-1252. That rule is docket's own because the
 * general detectors misread ordinary Portuguese files.
 */
enum Encoding {
  /** Only ASCII has been seen so far. */
  UNSETTLED,
  UTF_8,
  /** UTF-8 made from another encoding, in which U+FFFD marks the bytes that did not fit. */
  TRANSCODED,
  /** Assumed because the first bytes outside ASCII were not UTF-8. */
  WINDOWS_1252;

  private static final char REPLACEMENT = '\uFFFD';

  /** The most bytes that one letter takes. */
  static final int LONGEST_LETTER = 4;

  /** How many bytes show a text to be UTF-16. */
  static final int UTF_16_SAMPLE = 8;

  /** Returns the UTF-16 of a text in whose start every other byte is zero; else null. */
  static @Nullable Charset utf16Of(byte[] start) {
    boolean little = start.length == UTF_16_SAMPLE;
    boolean big = little;
    for (int i = 0; i < start.length; i++) {
      little &= (start[i] == 0) == (i % 2 == 1);
      big &= (start[i] == 0) == (i % 2 == 0);
    }
    return little ? StandardCharsets.UTF_16LE : big ? StandardCharsets.UTF_16BE : null;
  }

  /** Returns the encoding of a text whose first byte outside ASCII is at {@code at}. */
  static Encoding settledBy(byte[] bytes, int at, int limit) {
    String start = UTF_8.decode(bytes, at, Math.min(limit, at + LONGEST_LETTER));
    boolean spelledOut = at + 2 < limit && bytes[at] == (byte) 0xEF && bytes[at + 1] == (byte) 0xBF;
    // "JOSÉ" before a no-break space happens to be UTF-8, for letters that no name has.
    boolean paddedCapital =
        at + 1 < limit && bytes[at + 1] == (byte) 0xA0 && "ÉÊÍÓÔÚ".indexOf(bytes[at] & 0xFF) >= 0;
    return (start.charAt(0) != REPLACEMENT && !paddedCapital) || spelledOut ? UTF_8 : WINDOWS_1252;
  }

  String label() {
    return this == UNSETTLED ? "ASCII" : this == WINDOWS_1252 ? "windows-1252" : "UTF-8";
  }

  String decode(byte[] bytes, int from, int to) {
    Charset charset = this == WINDOWS_1252 ? Charset.forName(label()) : StandardCharsets.UTF_8;
    return new String(bytes, from, to - from, charset);
  }

  /** Tells quickly whether a decoded text may have a part that does not fit. */
  boolean mayMisfit(String text) {
    return text.indexOf(REPLACEMENT) >= 0
        || (this == WINDOWS_1252
            && (text.indexOf('Ã') >= 0 || text.indexOf('Â') >= 0 || text.contains("â€")));
  }

  /** Tells whether bytes are in this encoding. UTF-8 in a Windows file would read "JoÃ£o". */
  boolean fits(byte[] bytes, int from, int to) {
    if (this != WINDOWS_1252) {
      boolean clean = decode(bytes, from, to).indexOf(REPLACEMENT) < 0;
      return clean || (this != TRANSCODED && isUtf8(bytes, from, to));
    }
    boolean accentInUtf8 = false;
    for (int i = from; i < to; i++) {
      int b = bytes[i] & 0xFF;
      if (b == 0x81 || b == 0x8D || b == 0x8F || b == 0x90 || b == 0x9D) {
        return false;
      }
      accentInUtf8 |= (b == 0xC2 || b == 0xC3) && i + 1 < to && (bytes[i + 1] & 0xC0) == 0x80;
      // So start the curly quotes and the dashes, as in D’Ávila.
      accentInUtf8 |= b == 0xE2 && i + 1 < to && bytes[i + 1] == (byte) 0x80;
    }
    return !accentInUtf8 || !isUtf8(bytes, from, to);
  }

  private static boolean isUtf8(byte[] bytes, int from, int to) {
    ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from);
    CharBuffer out = CharBuffer.allocate(to - from);
    return !StandardCharsets.UTF_8.newDecoder().decode(in, out, true).isError();
  }
}
