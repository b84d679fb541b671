package dev.docket.input;

import dev.docket.core.Block;
import dev.docket.core.IoFaults;
import dev.docket.core.SourceFile;
import dev.docket.input.bind.Header;
import dev.docket.input.format.Overrides;
import dev.docket.input.format.Reading;
import dev.docket.input.format.TextFile;
import dev.docket.input.format.Workbook;
import dev.docket.input.value.Conventions;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** One reading of one file: opens it, unpacks it, hashes it, and notices if it changes. */
final class FileReading implements Conventions.Rereading {
  /** Takes what was learnt of a file, or of each sheet of a workbook, after its blocks. */
  interface Results {
    void accept(SourceFile file, List<Header> headers);
  }

  /** A search for the first clear date or number usually ends within a few records. */
  private static final int SEARCH_BLOCK_BYTES = 2048;

  private static final int GZIP_BUFFER = 1 << 15;
  private static final int GZIP_RATIO = 8;

  private final Entry.ToRead entry;
  private final Reading.Setup setup;
  private final boolean digests;

  /** The digest that an earlier reading found; empty if there was none. */
  private String sha256 = "";

  FileReading(Entry.ToRead entry, Reading.Setup setup, boolean digests) {
    this.digests = digests;
    this.entry = entry;
    this.setup = setup;
  }

  /** Reads the file. It may be called again, and then reports a file that is no longer the same. */
  void read(Consumer<Block> blocks, LongConsumer progress, Results results) {
    Overrides given = setup.overrides();
    Conventions conventions = new Conventions(given.dateOrder(), given.decimalMark(), this);
    Reading reading = new Reading(entry.name(), setup, conventions, blocks);
    try (InputStream file = Files.newInputStream(entry.path())) {
      BasicFileAttributes before = attributes();
      HashedStream hashed = new HashedStream(file, progress, digests);
      readContent(hashed, reading, part -> report(part, hashed, before, results));
      sha256 = hashed.sha256();
    } catch (IOException e) {
      fail(reading, e);
      results.accept(reading.result(entry.size(), ""), reading.headers());
    }
  }

  @Override
  public void readWith(Conventions conventions) throws IOException {
    Reading.Setup small = new Reading.Setup(setup.binder(), setup.overrides(), SEARCH_BLOCK_BYTES);
    Reading reading = new Reading(entry.name(), small, conventions, Reading::parseAndForget);
    try (InputStream file = Files.newInputStream(entry.path())) {
      readContent(file, reading, part -> {});
    }
  }

  private void readContent(InputStream file, Reading reading, Consumer<Reading> parts)
      throws IOException {
    PushbackInputStream in = new PushbackInputStream(file, 4);
    byte[] magic = in.readNBytes(4);
    in.unread(magic);
    String start = new String(magic, StandardCharsets.ISO_8859_1);
    String extension = FileKinds.extension(entry.name());
    try {
      if (start.equals("PK\3\4") || start.equals("\320\317\21\340")) {
        Workbook.read(entry.path(), reading, parts);
        return;
      } else if (start.startsWith("\37\213")) {
        reading.detected("compression", "gzip");
        try (InputStream unpacked = new GZIPInputStream(in, GZIP_BUFFER)) {
          TextFile.read(unpacked, entry.size() * GZIP_RATIO, extension, reading);
        }
      } else {
        TextFile.read(in, entry.size(), extension, reading);
      }
    } catch (ZipException | EOFException e) {
      reading.stop(brokenOff(reading), Text.INPUT.get("gzip-damaged"));
    }
    parts.accept(reading);
  }

  private void report(
      Reading part, HashedStream hashed, BasicFileAttributes before, Results results) {
    String digest = "";
    try {
      digest = hashed.sha256();
      if (hasChanged(before, hashed.count()) || (!sha256.isEmpty() && !sha256.equals(digest))) {
        part.stop(SourceFile.Status.INCOMPLETE, Text.INPUT.get("changed"));
      }
    } catch (IOException e) {
      fail(part, e);
    }
    if (!entry.presumed()) {
      part.excuseIfForeign();
    }
    results.accept(part.result(hashed.count(), digest), part.headers());
  }

  private boolean hasChanged(BasicFileAttributes before, long bytesRead) {
    try {
      BasicFileAttributes after = attributes();
      return after.size() != bytesRead
          || before.size() != bytesRead
          || !after.lastModifiedTime().equals(before.lastModifiedTime())
          || !Objects.equals(after.fileKey(), before.fileKey());
    } catch (IOException e) {
      return true;
    }
  }

  private static void fail(Reading reading, IOException fault) {
    reading.stop(brokenOff(reading), Text.INPUT.get("unreadable", IoFaults.explain(fault)));
  }

  private static SourceFile.Status brokenOff(Reading reading) {
    return reading.hasBegun() ? SourceFile.Status.INCOMPLETE : SourceFile.Status.REFUSED;
  }

  private BasicFileAttributes attributes() throws IOException {
    return Files.readAttributes(entry.path(), BasicFileAttributes.class);
  }
}
