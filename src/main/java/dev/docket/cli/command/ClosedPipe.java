package dev.docket.cli.command;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a write to a pipe whose reader has gone. Java gives no error number, only the system's
 * words in the user's language. So this breaks a pipe of its own, and compares the words.
 */
final class ClosedPipe {
  private static final int MORE_THAN_A_PIPE_HOLDS = 1 << 20;

  private ClosedPipe() {}

  static boolean caused(@Nullable Throwable fault) {
    // A fault of a named file is a subclass.
    if (fault == null || fault.getClass() != IOException.class) {
      return false;
    }
    return (File.separatorChar == '\\' ? windowsWords() : posixWords())
        .contains(String.valueOf(fault.getMessage()));
  }

  private static List<String> posixWords() {
    try {
      Pipe pipe = Pipe.open();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        pipe.source().close();
        sink.write(ByteBuffer.allocate(1));
      }
      return List.of();
    } catch (IOException e) {
      return List.of(String.valueOf(e.getMessage()));
    }
  }

  /**
   * On Windows, Java's own pipes are sockets, so this writes to a program that ends without
   * reading. Windows has one message for a write that was waiting at that moment, and one for a
   * later write.
   */
  private static List<String> windowsWords() {
    List<String> words = new ArrayList<>();
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder reader =
        new ProcessBuilder(java, "-version")
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD);
    try (OutputStream pipe = reader.start().getOutputStream()) {
      for (int attempt = 0; attempt < 2; attempt++) {
        try {
          pipe.write(new byte[MORE_THAN_A_PIPE_HOLDS]);
        } catch (IOException e) {
          words.add(String.valueOf(e.getMessage()));
        }
      }
    } catch (IOException e) {
      // With no words to compare, the fault is reported like any other.
    }
    return words;
  }
}
