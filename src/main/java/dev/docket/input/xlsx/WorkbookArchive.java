package dev.docket.input.xlsx;

import dev.docket.input.files.FileContent;
import dev.docket.input.rows.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.lang3.StringUtils;

/**
 * The ZIP archive of a workbook. Opening it unpacks every part once, so that a damaged or oversized
 * workbook is refused before any of its records is given out.
 */
final class WorkbookArchive implements Closeable {
  /** Sheets of real records unpack to about ten times their size. */
  private static final int RATIO = 200;

  /** An archive that unpacks to this little does no harm, whatever its ratio. */
  private static final long HARMLESS_BYTES = 8L << 20;

  /** The parser's time grows with the square of their number. Real tags have a few dozen. */
  private static final int MOST_ATTRIBUTES = 200;

  private static final int BUFFER_BYTES = 1 << 16;

  private final FileContent file;
  private final ZipFile zip;

  /** The parts by their names in lower case, as names in a workbook ignore case. */
  private final SortedMap<String, ZipArchiveEntry> parts = new TreeMap<>();

  private final Map<String, MergedCells> merges = new HashMap<>();

  /** How many more bytes may be unpacked. */
  private long allowed;

  /** How many attributes the tag that is being measured has had so far; -1 between tags. */
  private int attributes;

  /** The quote that opened the attribute value that is being measured, or else 0. */
  private byte quote;

  WorkbookArchive(FileContent file, SeekableByteChannel channel)
      throws IOException, WorkbookException {
    this.file = file;
    this.zip = ZipFile.builder().setSeekableByteChannel(channel).get();
    this.allowed = Math.max(HARMLESS_BYTES, channel.size() * RATIO);
    for (ZipArchiveEntry part : Collections.list(zip.getEntries())) {
      parts.put(key(part.getName()), part);
    }
    check();
  }

  /**
   * Tells whether it has a part that a workbook may do without. The archive names each part twice,
   * so one that damage has dropped from the list of parts is not taken for one that never was.
   */
  boolean hasOptional(String part) throws IOException {
    if (!has(part) && holdsText(part)) {
      throw new IOException("the list of parts has lost " + part);
    }
    return has(part);
  }

  boolean has(String part) {
    return parts.containsKey(key(part));
  }

  /** Returns the part that lists the sheets; empty if it is another kind of Office file. */
  String workbookPart() throws IOException, XMLStreamException {
    try (XmlPart xml = xml("_rels/.rels")) {
      while (xml.find("Relationship", "")) {
        String part = StringUtils.stripStart(xml.attribute("Target"), "/");
        if (xml.attribute("Type").endsWith("/officeDocument") && !part.matches("(word|ppt)/.*")) {
          return part;
        }
      }
    }
    return "";
  }

  XmlPart xml(String part) throws IOException, XMLStreamException {
    if (!has(part)) {
      throw new IOException("the workbook lacks " + part);
    }
    return new XmlPart(zip.getInputStream(parts.get(key(part))));
  }

  MergedCells mergedCells(String sheet) {
    return merges.getOrDefault(key(sheet), new MergedCells());
  }

  private static String key(String part) {
    return part.replace('\\', '/').toLowerCase(Locale.ROOT);
  }

  private void check() throws IOException, WorkbookException {
    if (has("xl/workbook.bin")) {
      throw new WorkbookException("other-workbook");
    } else if (!has("[Content_Types].xml") && !has(OdsWorkbook.CONTENT)) {
      throw new WorkbookException(has("encrypted-package") ? "protected-workbook" : "archive");
    }
    for (Map.Entry<String, ZipArchiveEntry> part : parts.entrySet()) {
      try (CheckedInputStream in =
          new CheckedInputStream(zip.getInputStream(part.getValue()), new CRC32())) {
        measure(in, part.getKey());
        // ZipFile does not compare the checksums, and damaged bytes may well unpack.
        if (in.getChecksum().getValue() != part.getValue().getCrc()) {
          throw WorkbookException.damaged();
        }
      }
    }
  }

  /** Unpacks a part to measure it, as the sizes that an archive states need not be true. */
  private void measure(InputStream in, String name) throws IOException, WorkbookException {
    boolean isHeld = name.contains("sharedstrings") || name.contains("styles");
    MergedCells merged = new MergedCells();
    byte[] buffer = new byte[BUFFER_BYTES];
    long size = 0;
    long bytesWithoutTag = 0;
    boolean isXml =
        name.endsWith(".xml") || name.endsWith(".rels") || name.matches(".*sheets/[^/]*");
    attributes = -1;
    for (int count; (count = in.readNBytes(buffer, 0, buffer.length)) > 0; ) {
      size += count;
      spend(count);
      if (isXml) {
        countAttributes(buffer, count);
        String text = new String(buffer, 0, count, StandardCharsets.ISO_8859_1);
        bytesWithoutTag = text.indexOf('<') < 0 ? bytesWithoutTag + count : 0;
        merged.findIn(text);
      }
      if (bytesWithoutTag > Limits.RECORD_BYTES) {
        throw new WorkbookException(Limits.recordTooLarge());
      } else if ((isHeld ? size : merged.bytes()) > Workbook.MOST_HELD_BYTES) {
        throw new WorkbookException("workbook-memory");
      }
    }
    merges.put(name, merged);
  }

  /** Counts bytes that the workbook unpacks to. */
  void spend(long bytes) throws WorkbookException {
    allowed -= bytes;
    if (allowed < 0) {
      throw new WorkbookException("workbook-ratio", RATIO);
    }
  }

  private void countAttributes(byte[] xml, int length) throws WorkbookException {
    for (int i = 0; i < length; i++) {
      byte next = xml[i];
      if (next == '<') {
        attributes = 0;
        quote = 0;
      } else if (quote != 0) {
        quote = next == quote ? 0 : quote;
      } else if (next == '>') {
        attributes = -1;
      } else if (attributes >= 0 && (next == '"' || next == '\'')) {
        quote = next;
        if (++attributes > MOST_ATTRIBUTES) {
          throw new WorkbookException("workbook-attributes", MOST_ATTRIBUTES);
        }
      }
    }
  }

  private boolean holdsText(String wanted) throws IOException {
    String text = "";
    try (InputStream in = Channels.newInputStream(file.open())) {
      byte[] next;
      do {
        next = in.readNBytes(BUFFER_BYTES);
        text =
            StringUtils.right(text, wanted.length())
                + new String(next, StandardCharsets.ISO_8859_1);
      } while (next.length > 0 && !text.contains(wanted));
    }
    return text.contains(wanted);
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}
