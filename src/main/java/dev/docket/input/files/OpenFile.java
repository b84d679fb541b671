package dev.docket.input.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** An input that is being read. It is hashed on the way, and a change to it is noticed. */
public final class OpenFile implements Closeable {
  /** What the first bytes of a file say that it is. */
  public enum Packing {
    NONE,
    GZIP,
    /** A ZIP archive, as a workbook is, or a file of Office before 2007. */
    ARCHIVE
  }

  private static final int GZIP_BUFFER = 1 << 15;

  private final FileContent content;
  private final Object version;
  private final SeekableByteChannel channel;
  private final @Nullable MessageDigest digest;
  private final InputStream bytes;
  private @Nullable InputStream unpacked;
  private @Nullable String sha256;

  /** Opens an input, and hashes it if that is asked for. */
  public OpenFile(FileContent content, boolean hashes) throws IOException {
    this.content = content;
    this.version = content.version();
    this.channel = content.open();
    this.digest = hashes ? DigestUtils.getSha256Digest() : null;
    InputStream in = Channels.newInputStream(channel);
    this.bytes = digest == null ? in : new DigestInputStream(in, digest);
  }

  /** Tells how the file is packed. Ask before reading it. */
  public Packing packing() throws IOException {
    byte[] magic = Channels.newInputStream(channel).readNBytes(4);
    channel.position(0);
    String start = new String(magic, StandardCharsets.ISO_8859_1);
    if (start.equals("PK\3\4") || start.equals("\320\317\21\340")) {
      return Packing.ARCHIVE;
    }
    return start.startsWith("\37\213") ? Packing.GZIP : Packing.NONE;
  }

  public InputStream bytes() {
    return bytes;
  }

  /** Returns the bytes of a file whose packing is gzip, unpacked. */
  public InputStream unpacked() throws IOException {
    unpacked = new GZIPInputStream(bytes, GZIP_BUFFER);
    return unpacked;
  }

  /** Returns how many of the file's bytes have been read. */
  public long position() {
    try {
      return channel.position();
    } catch (IOException e) {
      return 0;
    }
  }

  /** Reads what is left, and returns the digest of it all; empty if none was asked for. */
  public String sha256() throws IOException {
    if (sha256 == null) {
      bytes.transferTo(OutputStream.nullOutputStream());
      sha256 = digest == null ? "" : HexFormat.of().formatHex(digest.digest());
    }
    return sha256;
  }

  /** Tells whether the file, now read to its end, is not as it was when it was opened. */
  public boolean hasChanged() {
    try {
      return !version.equals(content.version()) || channel.size() != channel.position();
    } catch (IOException e) {
      return true;
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(unpacked, channel);
  }
}
