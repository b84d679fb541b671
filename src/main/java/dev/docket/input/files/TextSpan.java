package dev.docket.input.files;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some of a text's bytes, not yet decoded. They never change, so any thread may decode them. */
public class TextSpan {
  /** How much of a record that cannot be parsed is quoted in its rejection. */
  private static final int EXCERPT_BYTES = 4_000;

  protected final byte[] bytes;
  protected final int from;
  protected final int to;
  private final Encoding encoding;

  /** Whether these are only the first bytes of something too large to keep. */
  private final boolean cut;

  /**
   * Takes the bytes between two indexes of a window.
   *
   * @param to or else {@link TextWindow#TOO_FAR}, to keep only the start of what is too large
   */
  public TextSpan(TextWindow window, int from, int to) {
    this.cut = to == TextWindow.TOO_FAR;
    this.bytes = window.bytes;
    this.from = from;
    this.to = cut ? from + EXCERPT_BYTES : to;
    this.encoding = window.encoding();
  }

  /** Takes a text that was put together from parts of another span. */
  protected TextSpan(TextSpan source, String text) {
    this.cut = false;
    this.bytes = text.getBytes(StandardCharsets.UTF_8);
    this.from = 0;
    this.to = bytes.length;
    this.encoding = new Encoding(source.encoding.ofFile(), StandardCharsets.UTF_8);
  }

  protected TextSpan(TextSpan other) {
    this.cut = other.cut;
    this.bytes = other.bytes;
    this.from = other.from;
    this.to = other.to;
    this.encoding = other.encoding;
  }

  /** Decodes one or more spans of one text together, each followed by a line break. */
  public static String joined(List<? extends TextSpan> spans) {
    int length = 0;
    for (TextSpan span : spans) {
      length += span.to - span.from + 1;
    }
    byte[] all = new byte[length];
    int at = 0;
    for (TextSpan span : spans) {
      System.arraycopy(span.bytes, span.from, all, at, span.to - span.from);
      at += span.to - span.from;
      all[at++] = '\n';
    }
    TextSpan first = spans.get(0);
    return first.encoding.decode(all, 0, length);
  }

  public String text() {
    return cut ? excerpt() : encoding.decode(bytes, from, to);
  }

  /** Returns the start of the text, to quote in a rejection. */
  public String excerpt() {
    int end = Math.min(to, from + EXCERPT_BYTES);
    String start = encoding.decode(bytes, from, end).replace('\uFFFD', '?');
    return cut || end < to ? start + "…" : start;
  }

  /** Tells quickly whether a text that was decoded like this span may be in another encoding. */
  public boolean mayBeMisread(String decoded) {
    return encoding.mayMisfit(decoded);
  }

  /** Returns the fault of bytes that are not in the encoding of the file's start; else null. */
  protected @Nullable Message encodingFault() {
    return encoding.fits(bytes, from, to)
        ? null
        : INPUT.get("bad-encoding", encoding.ofFile().name());
  }
}
