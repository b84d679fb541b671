package dev.docket.report;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A new file of a run folder. A run is flushed to disk before it is published. So that a large one
 * need not wait for all of that at its end, another thread flushes the file while it grows.
 */
final class OutputFile extends ProxyOutputStream {
  private static final int BUFFER = 1 << 16;
  static final int FLUSH_BYTES = 8 << 20;

  private final FileChannel file;
  private long sinceFlush;
  private @Nullable Thread flusher;
  private volatile @Nullable IOException fault;

  private OutputFile(FileChannel file) {
    super(Channels.newOutputStream(file));
    this.file = file;
  }

  static OutputStream create(Path path) throws IOException {
    FileChannel file =
        FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    return new BufferedOutputStream(new OutputFile(file), BUFFER);
  }

  @Override
  protected void afterWrite(int bytes) {
    sinceFlush += bytes;
    if (sinceFlush >= FLUSH_BYTES && (flusher == null || !flusher.isAlive())) {
      sinceFlush = 0;
      flusher = new Thread(this::flushToDisk, "docket-flusher");
      flusher.start();
    }
  }

  private void flushToDisk() {
    try {
      file.force(false);
    } catch (IOException e) {
      fault = e;
    }
  }

  /** Throws the fault of any flush, since the system reports that only once. */
  @Override
  public void close() throws IOException {
    try (file) {
      if (flusher != null) {
        flusher.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
    IOException failed = fault;
    if (failed != null) {
      throw failed;
    }
  }
}
