package dev.docket.cli;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileLock;
import java.nio.channels.Pipe;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a write to a pipe whose reader has gone. Java gives no error number for it, only the
 * system's words, which are in the user's language.
 */
final class ClosedPipe {
  private static final boolean WINDOWS = File.separatorChar == '\\';

  private ClosedPipe() {}

  static boolean caused(@Nullable Throwable fault) {
    if (WINDOWS) {
      return fault instanceof WriteToPipeException;
    }
    return fault instanceof IOException && wordsForABrokenPipe().equals(fault.getMessage());
  }

  /** Returns standard output, prepared so that {@link #caused} can judge its faults. */
  static OutputStream watch(FileOutputStream stdout) {
    if (!WINDOWS) {
      return stdout;
    }
    // Windows has three errors for a closed pipe, so there any failed write to a pipe counts.
    return new ProxyOutputStream(stdout) {
      @Override
      protected void handleIOException(IOException fault) throws IOException {
        throw isFile(stdout) ? fault : new WriteToPipeException(fault);
      }
    };
  }

  /** Breaks a pipe, to learn what the system calls that. */
  private static String wordsForABrokenPipe() {
    try {
      Pipe pipe = Pipe.open();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        pipe.source().close();
        sink.write(ByteBuffer.allocate(1));
      }
      return "Broken pipe";
    } catch (IOException e) {
      return String.valueOf(e.getMessage());
    }
  }

  /** A file can be locked, and a pipe cannot. */
  @SuppressWarnings("try") // Only the attempt matters.
  private static boolean isFile(FileOutputStream out) {
    try (FileLock lock = out.getChannel().tryLock()) {
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private static final class WriteToPipeException extends IOException {
    private static final long serialVersionUID = 1;

    WriteToPipeException(IOException cause) {
      super(cause.getMessage(), cause);
    }
  }
}
