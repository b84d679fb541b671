package dev.docket.input.files;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.AbortException;
import dev.docket.core.IoFaults;
import dev.docket.system.ScratchFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import org.apache.commons.io.IOUtils;

/** A copy, in a {@link ScratchFile}, of an input that can be read only once, such as a pipe. */
final class PrivateCopy implements FileContent, Closeable {
  private final FileChannel file;

  private PrivateCopy(FileChannel file) {
    this.file = file;
  }

  static PrivateCopy of(InputStream in) {
    FileChannel file = null;
    try {
      file = ScratchFile.open();
      in.transferTo(Channels.newOutputStream(file));
      return new PrivateCopy(file);
    } catch (IOException e) {
      IOUtils.closeQuietly(file);
      throw new AbortException(INPUT.get("spool-failed", IoFaults.explain(e)), e);
    }
  }

  long size() throws IOException {
    return file.size();
  }

  @Override
  public SeekableByteChannel open() {
    return new View();
  }

  @Override
  public Object version() {
    return this;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  /** The copy has no name to open it by, so each reader gets its own position in the one file. */
  private final class View implements SeekableByteChannel {
    private long position;

    @Override
    public int read(ByteBuffer into) throws IOException {
      int count = file.read(into, position);
      position += Math.max(0, count);
      return count;
    }

    @Override
    public long position() {
      return position;
    }

    @Override
    public SeekableByteChannel position(long other) {
      position = other;
      return this;
    }

    @Override
    public long size() throws IOException {
      return file.size();
    }

    @Override
    public int write(ByteBuffer from) {
      throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
      throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
      return file.isOpen();
    }

    @Override
    public void close() {}
  }
}
