package dev.docket.input.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * A private temporary copy of a workbook, in which cells of the type "ISO 8601 date" are text. The
 * standard has that type, and some programs write it, but fastexcel throws at it.
 */
final class IsoDates implements Closeable {
  private static final int TYPE_START = 't' << 24 | '=' << 16 | '"' << 8 | 'd';

  private final Path copy;

  IsoDates(Path workbook) throws IOException {
    copy = Files.createTempFile("docket-input", ".tmp");
    // Ctrl-C skips close(), and the copy may hold patients' records.
    copy.toFile().deleteOnExit();
    try (ZipFile from = new ZipFile(workbook.toFile());
        ZipOutputStream to =
            new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(copy)))) {
      to.setLevel(Deflater.BEST_SPEED);
      for (ZipEntry part : from.stream().toList()) {
        to.putNextEntry(new ZipEntry(part.getName()));
        try (InputStream in = from.getInputStream(part)) {
          if (WorkbookCheck.isSheet(part.getName())) {
            retype(new BufferedInputStream(in), new BufferedOutputStream(to));
          } else {
            in.transferTo(to);
          }
        }
      }
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  /** Tells whether a byte, after these four, completes {@code t="d"}. */
  static boolean endsType(int recent, int next) {
    return recent == TYPE_START && next == '"';
  }

  private static void retype(InputStream in, OutputStream out) throws IOException {
    int recent = 0;
    boolean inTag = false;
    // Each byte is written one turn late, so that the d can still be replaced.
    int held = in.read();
    for (int next; held >= 0; held = next) {
      next = in.read();
      recent = recent << 8 | held;
      inTag = held == '<' || (inTag && held != '>');
      if (inTag && endsType(recent, next)) {
        out.write("str".getBytes(UTF_8));
      } else {
        out.write(held);
      }
    }
    out.flush();
  }

  Path path() {
    return copy;
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(copy);
  }
}
