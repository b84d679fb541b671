package dev.docket.input.format;

import dev.docket.core.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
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

  /** A row has a few tags for each cell. */
  private static final int TAGS_IN_ROW = 20 * Limits.COLUMNS;

  private static final int BUFFER_BYTES = 1 << 16;

  private final long allowed;
  private long unpacked;

  private WorkbookCheck(long size) {
    this.allowed = Math.max(HARMLESS_BYTES, size * RATIO);
  }

  /** Returns why a ZIP or OLE2 file cannot be read as a workbook; null if it may be tried. */
  static @Nullable Message refusal(Path file) throws IOException {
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
      WorkbookCheck check = new WorkbookCheck(Files.size(file));
      for (ZipEntry part : parts) {
        try (InputStream in = zip.getInputStream(part)) {
          Message refusal = check.unpack(in, part.getName().toLowerCase(Locale.ROOT));
          if (refusal != null) {
            return refusal;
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
    boolean isSheet = name.contains("worksheets/");
    boolean isHeld = name.contains("sharedstrings") || name.contains("styles");
    byte[] buffer = new byte[BUFFER_BYTES];
    long size = 0;
    long recordStart = 0;
    int tags = 0;
    int recent = 0;
    for (int count; (count = in.read(buffer)) >= 0; size += count) {
      for (int i = 0; (isSheet || isHeld) && i < count; i++) {
        byte c = buffer[i];
        tags += c == '<' ? 1 : 0;
        if ((c == '>' || c == ' ') && isRecordTag(recent)) {
          recordStart = size + i;
          tags = 0;
        }
        recent = recent << 8 | (c & 0xFF);
      }
      unpacked += count;
      if (unpacked > allowed) {
        return Text.FORMAT.get("workbook-ratio", RATIO);
      } else if ((isSheet || isHeld) && size - recordStart > Limits.RECORD_BYTES) {
        return Limits.recordTooLarge();
      } else if (isSheet && tags > TAGS_IN_ROW) {
        return Limits.tooManyColumns();
      } else if (isHeld && size > Runtime.getRuntime().maxMemory() / HEAP_SHARE) {
        return Text.FORMAT.get("workbook-memory");
      }
    }
    return null;
  }

  /** Tells, from the last four bytes, whether a row or a shared text starts or ends here. */
  private static boolean isRecordTag(int recent) {
    return (recent & 0xFFFFFF) == ('r' << 16 | 'o' << 8 | 'w')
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
