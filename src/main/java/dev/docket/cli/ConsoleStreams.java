package dev.docket.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.io.output.WriterOutputStream;
import org.apache.commons.lang3.StringUtils;

/**
 * The process's standard output and error. Both take UTF-8. A file or a pipe gets it as it is, and
 * a console gets its own encoding, such as code page 850 on a Brazilian Windows.
 */
public final class ConsoleStreams {
  private ConsoleStreams() {}

  public static OutputStream out() {
    return writingIn(
        encoding("stdout", System.getProperties()),
        ClosedPipe.watch(new FileOutputStream(FileDescriptor.out)));
  }

  public static OutputStream err() {
    return writingIn(
        encoding("stderr", System.getProperties()), new FileOutputStream(FileDescriptor.err));
  }

  /**
   * Java 17 sets {@code sun.stdout.encoding} only for a console. From 19 on, Java always sets
   * {@code stdout.encoding}, and for a file or a pipe copies it from {@code native.encoding}. A
   * Windows console that has the native code page spells it differently (cp1252, not Cp1252).
   */
  static Charset encoding(String stream, Properties system) {
    String name = system.getProperty("sun." + stream + ".encoding");
    if (name == null) {
      name = system.getProperty(stream + ".encoding");
      if (name == null || name.equals(system.getProperty("native.encoding"))) {
        return UTF_8;
      }
    }
    Charset console = Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
    // ASCII only means that no locale was set.
    return console.equals(US_ASCII) ? UTF_8 : console;
  }

  static OutputStream writingIn(Charset charset, OutputStream stream) {
    if (charset.equals(UTF_8)) {
      return stream;
    }
    try {
      return WriterOutputStream.builder()
          .setWriter(new LookAlikes(stream, charset))
          .setCharset(UTF_8)
          .setWriteImmediately(true)
          .get();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Writes a look-alike for what the console lacks, so that "−2 kg" is not "?2 kg", nor "não"
   * "n?o".
   */
  private static final class LookAlikes extends FilterWriter {
    private static final Map<Character, String> SIGNS =
        Map.of(
            '−', "-", '–', "-", '—', "-", '…', "...", '’', "'", '“', "\"", '”', "\"", '→', "->",
            '≥', ">=", '≤', "<=");

    private final CharsetEncoder console;

    LookAlikes(OutputStream stream, Charset charset) {
      super(new OutputStreamWriter(stream, charset));
      console = charset.newEncoder();
    }

    /** This is the only method that {@link WriterOutputStream} writes through. */
    @Override
    public void write(char[] text, int start, int length) throws IOException {
      for (int i = start; i < start + length; i++) {
        String character = String.valueOf(text[i]);
        out.write(
            console.canEncode(text[i])
                ? character
                : SIGNS.getOrDefault(text[i], StringUtils.stripAccents(character)));
      }
      out.flush();
    }
  }
}
