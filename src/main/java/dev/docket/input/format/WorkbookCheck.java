package dev.docket.input.format;

import dev.docket.core.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Looks at an archive before fastexcel does: is it a workbook, and does it unpack within bounds?
 */
final class WorkbookCheck {
  /** Sheets of real records unpack to about ten times their size. */
  static final int RATIO = 200;

  /** A part this small does no harm, whatever its ratio. */
  private static final long HARMLESS_BYTES = 8L << 20;

  /** The shared texts and styles are held in memory, where they take a few times their size. */
  private static final int HEAP_SHARE = 4;

  /** A sheet's own limit. A row that is formatted to its end has this many cells, all empty. */
  private static final int CELLS_IN_ROW = 16_384;

  private static final int BUFFER_BYTES = 1 << 16;

  private final Path file;
  private final long allowed;
  private long unpacked;
  private boolean isoDates;

  WorkbookCheck(Path file) throws IOException {
    this.file = file;
    this.allowed = Math.max(HARMLESS_BYTES, Files.size(file) * RATIO);
  }

  /** Tells whether {@link #refusal} met a sign of a cell that needs {@link IsoDates}. */
  boolean sawIsoDates() {
    return isoDates;
  }

  static boolean isSheet(String part) {
    return part.toLowerCase(Locale.ROOT).contains("worksheets/");
  }

  /** Returns why a ZIP or OLE2 file cannot be read as a workbook; null if it may be tried. */
  @Nullable Message refusal() throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      if (in.read() != 'P') {
        return Text.FORMAT.get(isEncrypted(in) ? "protected-workbook" : "old-workbook");
      }
    }
    try (ZipFile zip = new ZipFile(file.toFile())) {
      List<? extends ZipEntry> parts = zip.stream().toList();
      if (zip.getEntry("[Content_Types].xml") == null
          || parts.stream().noneMatch(part -> part.getName().matches("(?i).*workbook.*\\.xml"))) {
        boolean other =
            zip.getEntry("content.xml") != null || zip.getEntry("xl/workbook.bin") != null;
        return Text.FORMAT.get(other ? "other-workbook" : "archive");
      }
      for (ZipEntry part : parts) {
        try (CheckedInputStream in =
            new CheckedInputStream(zip.getInputStream(part), new CRC32())) {
          Message refusal = unpack(in, part.getName().toLowerCase(Locale.ROOT));
          if (refusal != null) {
            return refusal;
          } else if (in.getChecksum().getValue() != part.getCrc()) {
            // Neither ZipFile nor fastexcel compares them, and damaged bytes may well unpack.
            return damaged();
          }
        }
      }
      return null;
    } catch (IOException | IllegalArgumentException e) {
      return damaged();
    }
  }

  static Message damaged() {
    return Text.FORMAT.get("damaged-workbook");
  }

  /** Unpacks a part to measure it, as the sizes that an archive states need not be true. */
  private @Nullable Message unpack(InputStream in, String name) throws IOException {
    boolean isSheet = isSheet(name);
    boolean isHeld = name.contains("sharedstrings") || name.contains("styles");
    byte[] buffer = new byte[BUFFER_BYTES];
    long size = 0;
    long recordStart = 0;
    int cells = 0;
    int recent = 0;
    for (int count; (count = in.read(buffer)) >= 0; size += count) {
      for (int i = 0; (isSheet || isHeld) && i < count; i++) {
        byte c = buffer[i];
        if (c == '>' || c == ' ' || c == '/') {
          if (isRecordTag(recent)) {
            recordStart = size + i;
            cells = 0;
          } else if (isCellTag(recent) && ++cells > CELLS_IN_ROW) {
            return Limits.tooManyColumns();
          }
        }
        isoDates |= isSheet && IsoDates.endsType(recent, c);
        recent = recent << 8 | (c & 0xFF);
      }
      unpacked += count;
      if (unpacked > allowed) {
        return Text.FORMAT.get("workbook-ratio", RATIO);
      } else if ((isSheet || isHeld) && size - recordStart > Limits.RECORD_BYTES) {
        return Limits.recordTooLarge();
      } else if (isHeld && size > Runtime.getRuntime().maxMemory() / HEAP_SHARE) {
        return Text.FORMAT.get("workbook-memory");
      }
    }
    return null;
  }

  private static boolean isCellTag(int recent) {
    return (recent & 0xFFFF) == ('<' << 8 | 'c')
        || (recent & 0xFF00FFFF) == ('<' << 24 | ':' << 8 | 'c');
  }

  /** Tells, from the last four bytes, whether a row, a merged range or a shared text is here. */
  private static boolean isRecordTag(int recent) {
    return (recent & 0xFFFFFF) == ('r' << 16 | 'o' << 8 | 'w')
        || recent == ('C' << 24 | 'e' << 16 | 'l' << 8 | 'l')
        || (recent & 0xFFFFFF) == ('/' << 16 | 's' << 8 | 'i')
        || (recent & 0xFFFFFF) == (':' << 16 | 's' << 8 | 'i');
  }

  /** A password turns a workbook into an OLE2 file, as .xls is, with a stream of this name. */
  private static boolean isEncrypted(InputStream in) throws IOException {
    String name = String.join("\0", "EncryptedPackage".split(""));
    String tail = "";
    for (byte[] part = in.readNBytes(BUFFER_BYTES);
        part.length > 0;
        part = in.readNBytes(BUFFER_BYTES)) {
      String text = tail + new String(part, StandardCharsets.ISO_8859_1);
      if (text.contains(name)) {
        return true;
      }
      tail = text.substring(Math.max(0, text.length() - name.length()));
    }
    return false;
  }
}
