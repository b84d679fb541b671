package dev.docket.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Counts and hashes a file's bytes as they are read. Closing it leaves the file open. */
final class HashedStream extends InputStream {
  private final InputStream in;
  private final LongConsumer progress;
  private final @Nullable MessageDigest digest;
  private long count;
  private boolean ended;
  private @Nullable String sha256;

  HashedStream(InputStream in, LongConsumer progress, boolean digests) {
    this.in = in;
    this.progress = progress;
    try {
      this.digest = digests ? MessageDigest.getInstance("SHA-256") : null;
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int read = ended ? -1 : in.read(into, offset, length);
    ended = read < 0;
    if (!ended) {
      if (digest != null) {
        digest.update(into, offset, read);
      }
      count += read;
      progress.accept(count);
    }
    return read;
  }

  /** GZIPInputStream asks this to learn whether another member follows the first. */
  @Override
  public int available() throws IOException {
    return in.available();
  }

  /** Reads what is left, and returns the digest of it all; empty if none was asked for. */
  String sha256() throws IOException {
    if (sha256 == null) {
      if (!ended) {
        transferTo(OutputStream.nullOutputStream());
      }
      sha256 = digest == null ? "" : HexFormat.of().formatHex(digest.digest());
    }
    return sha256;
  }

  long count() {
    return count;
  }
}
