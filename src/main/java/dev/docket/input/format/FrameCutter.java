package dev.docket.input.format;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.Consumer;

/** Gathers the frames that a framer finds in a window, and cuts them out a block at a time. */
final class FrameCutter {
  private static final int FIRST_CAPACITY = 128;

  private final TextWindow window;
  private final int blockBytes;
  private final Consumer<Frames> out;
  private int[] frames = new int[FIRST_CAPACITY * Frames.STRIDE];
  private Frame[] kinds = new Frame[FIRST_CAPACITY];
  private int used;
  private int lastCut;
  private int base;
  private long firstLine;

  FrameCutter(TextWindow window, int blockBytes, Consumer<Frames> out) {
    this.window = window;
    this.blockBytes = blockBytes;
    this.out = out;
    this.lastCut = window.position;
  }

  /** Adds the frame from the window's position, on the window's line, to {@code end}. */
  void add(int end, Frame kind) {
    if (used == 0) {
      base = window.position;
      firstLine = window.line;
    } else if (used == frames.length) {
      frames = Arrays.copyOf(frames, used * 2);
      kinds = Arrays.copyOf(kinds, kinds.length * 2);
    }
    kinds[used / Frames.STRIDE] = kind;
    frames[used++] = window.position - base;
    frames[used++] = end - base;
    frames[used++] = (int) (window.line - firstLine);
  }

  /** Adds a frame for the line at the window's position, which is too long, and moves past it. */
  void addLongLine() throws IOException {
    add(window.position + Limits.RAW_BYTES, Frame.TOO_LARGE);
    cut();
    window.skipLine();
    cut();
  }

  void cutIfFull() {
    if (window.position - lastCut >= blockBytes) {
      cut();
    }
  }

  /** Hands over the frames so far. Indexes into the window are no longer valid afterwards. */
  void cut() {
    if (used > 0) {
      byte[] bytes = Arrays.copyOfRange(window.bytes, base, base + frames[used - 2]);
      Frame[] cutKinds = Arrays.copyOf(kinds, used / Frames.STRIDE);
      Frames block = new Frames(bytes, Arrays.copyOf(frames, used), cutKinds, firstLine, window);
      used = 0;
      out.accept(block);
    }
    window.discard();
    lastCut = window.position;
  }
}
