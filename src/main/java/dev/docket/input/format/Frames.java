package dev.docket.input.format;

import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Rejection;

/** Whole records cut from a file: their bytes, and where each starts and ends. */
final class Frames {
  /** Each frame is its start, its end, and how many lines it is after the first. */
  static final int STRIDE = 3;

  final byte[] bytes;
  final Encoding encoding;
  private final String encodingName;
  private final int[] frames;
  private final Frame[] kinds;
  private final long firstLine;

  Frames(byte[] bytes, int[] frames, Frame[] kinds, long firstLine, TextWindow window) {
    this.kinds = kinds;
    this.bytes = bytes;
    this.frames = frames;
    this.firstLine = firstLine;
    this.encoding = window.encoding();
    this.encodingName = window.encodingName();
  }

  int count() {
    return kinds.length;
  }

  int start(int frame) {
    return frames[frame * STRIDE];
  }

  int end(int frame) {
    return frames[frame * STRIDE + 1];
  }

  long line(int frame) {
    return firstLine + frames[frame * STRIDE + 2];
  }

  Frame kind(int frame) {
    return kinds[frame];
  }

  String text(int frame) {
    return encoding.decode(bytes, start(frame), end(frame));
  }

  boolean fitsEncoding(int frame) {
    return encoding.fits(bytes, start(frame), end(frame));
  }

  Message wrongEncoding() {
    return Text.FORMAT.get("bad-encoding", encodingName);
  }

  /** Rejects a frame that cannot be parsed, quoting its text. */
  Rejection unparsed(int frame, Origin origin, Message why) {
    int end = Math.min(end(frame), start(frame) + Limits.RAW_BYTES);
    boolean cut = end < end(frame) || kind(frame) == Frame.TOO_LARGE;
    String raw = encoding.decode(bytes, start(frame), end).replace('\uFFFD', '?');
    return new Rejection(origin, "", "", "", why, cut ? raw + "…" : raw);
  }
}
