package dev.docket.input.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.glaforge.i18n.io.CharsetToolkit;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * How the bytes in a {@link TextWindow} stand for letters. ASCII always stands for itself.
 *
 * @param ofFile the encoding that the file was saved in
 * @param ofBytes the same, or UTF-8 if the window holds the text converted
 */
record Encoding(Charset ofFile, Charset ofBytes) {
  /** How much of a file the guess rests on: about 200,000 rows. */
  static final int SAMPLE_BYTES = 8 << 20;

  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final char REPLACEMENT = '\uFFFD';

  /** The library leaves out the last bytes that it is given, which may be part of a letter. */
  private static final int UNSEEN_BYTES = 6;

  /** Takes ASCII for UTF-8, in which a later accent of another encoding does not decode. */
  static Encoding guess(byte[] bytes, int length) {
    byte[] sample = Arrays.copyOf(bytes, Math.min(length + UNSEEN_BYTES, SAMPLE_BYTES));
    Charset guess = new CharsetToolkit(sample, WINDOWS).guessEncoding();
    Charset charset = guess.equals(WINDOWS) ? WINDOWS : UTF_8;
    return new Encoding(charset, charset);
  }

  String decode(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, ofBytes);
  }

  /** Tells quickly whether a decoded text may have a part that does not fit. */
  boolean mayMisfit(String text) {
    return text.indexOf(REPLACEMENT) >= 0 || (ofBytes.equals(WINDOWS) && hasUtf8Pair(text));
  }

  /** In Windows-1252, a letter of UTF-8 reads as an accented letter and then a sign. */
  private static boolean hasUtf8Pair(String text) {
    for (int i = 1; i < text.length(); i++) {
      char first = text.charAt(i - 1);
      char next = text.charAt(i);
      // "JOSÉ" before a no-break space or a curly quote is ordinary text.
      if (first >= 'Â' && (first <= 'Ã' || (next > 0xA0 && next <= 0xBF) || next == '€')) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether bytes are in this encoding. UTF-8 in a Windows file would read "JoÃ£o". */
  boolean fits(byte[] bytes, int from, int to) {
    String text = decode(bytes, from, to);
    if (!mayMisfit(text)) {
      return true;
    }
    ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from);
    boolean isUtf8 = !UTF_8.newDecoder().decode(in, CharBuffer.allocate(to - from), true).isError();
    return ofFile.equals(UTF_8) ? isUtf8 : !isUtf8 && text.indexOf(REPLACEMENT) < 0;
  }
}
