package dev.docket.job.folder;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.IOUtils;

/**
 * A hidden file in each run folder, which says which job file made the run and what its files held.
 * It is kept apart from {@code summary.json}, whose bytes must not depend on the language.
 *
 * @param jobPlace see {@link RunStore#jobPlace}
 * @param checksums by the file's path in the run folder
 */
record Manifest(String jobPlace, Map<String, Long> checksums) {
  static final String FILE = ".docket-run";

  private static final String JOB_KEY = "job_file";
  private static final String CHECKSUMS_KEY = "crc32c";
  private static final int BUFFER_BYTES = 1 << 16;

  /** Writes the manifest of all that a folder holds. */
  static void write(Path run, String jobPlace) throws IOException {
    Iterable<String> files = Folders.files(run);
    try (OutputStream out = Files.newOutputStream(run.resolve(FILE));
        JsonGenerator json = new JsonFactory().createGenerator(out)) {
      json.writeStartObject();
      json.writeStringField(JOB_KEY, jobPlace);
      json.writeObjectFieldStart(CHECKSUMS_KEY);
      for (String file : files) {
        json.writeNumberField(file, checksum(run.resolve(file)));
      }
      json.writeEndObject();
      json.writeEndObject();
    }
  }

  static Manifest read(Path run) throws IOException {
    String jobPlace = "";
    Map<String, Long> checksums = new LinkedHashMap<>();
    try (InputStream in = Files.newInputStream(run.resolve(FILE));
        JsonParser json = new JsonFactory().createParser(in)) {
      json.nextToken();
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        JsonToken value = json.nextToken();
        if (key.equals(JOB_KEY)) {
          jobPlace = json.getText();
        } else if (key.equals(CHECKSUMS_KEY) && value == JsonToken.START_OBJECT) {
          for (String file = json.nextFieldName(); file != null; file = json.nextFieldName()) {
            checksums.put(file, json.nextLongValue(-1));
          }
        }
        json.skipChildren();
      }
    }
    return new Manifest(jobPlace, checksums);
  }

  /** Tells whether a file of the run is one that docket wrote, and still holds what it did. */
  boolean matches(Path run, String file) throws IOException {
    Long written = checksums.get(file);
    return written != null && written == checksum(run.resolve(file));
  }

  /** A CRC is enough to notice an edit, and far quicker than a digest. */
  private static long checksum(Path file) throws IOException {
    try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
      IOUtils.copyLarge(in, OutputStream.nullOutputStream(), new byte[BUFFER_BYTES]);
      return in.getChecksum().getValue();
    }
  }
}
