package dev.docket.input;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.core.TextFormat;
import dev.docket.input.csv.CsvReader;
import dev.docket.input.files.BoundedLines;
import dev.docket.input.files.FileKinds;
import dev.docket.input.files.TextWindow;
import dev.docket.input.json.JsonDetection;
import dev.docket.input.json.JsonReader;
import dev.docket.input.rows.Limits;
import dev.docket.input.table.FileNotes;
import dev.docket.input.table.KeyedTable;
import dev.docket.input.table.LineTable;
import dev.docket.input.table.Scan;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells what kind of text a file is, by its content, and has it read. */
final class TextFile {
  private static final int BINARY_SAMPLE = 1024;

  private final TextWindow window;
  private final Scan scan;
  private final FileNotes notes;
  private final Overrides overrides;
  private final String extension;

  TextFile(TextWindow window, Scan scan, Overrides overrides) {
    this.window = window;
    this.scan = scan;
    this.notes = scan.notes();
    this.overrides = overrides;
    this.extension = FileKinds.extension(notes.name());
  }

  /** Reads the text to its end, unless it is refused. */
  void read() throws IOException {
    Overrides.Format format = overrides.format();
    JsonDetection json = new JsonDetection(window, extension);
    try {
      if (window.at(window.skipBlanks(window.position)) == TextWindow.END) {
        if (extension.equals("ndjson")) {
          // A bulk export writes one for each kind of resource, even if it has none of them.
          notes.stop(SourceFile.Status.SKIPPED, INPUT.get("no-cases"));
        } else {
          notes.refuseAsForeign(INPUT.get("empty-file"));
        }
      } else if (hasZerosBetweenLetters()) {
        notes.refuseAsForeign(INPUT.get("binary-file"));
      } else if (format == null ? json.isJsonLines() : format == Overrides.Format.JSONL) {
        readJson(true);
      } else if (format == null ? json.isJson() : format == Overrides.Format.JSON) {
        readJson(false);
      } else {
        readLines(format);
      }
    } finally {
      if (notes.hasBegun()) {
        notes.detected("encoding", window.encodingName());
      }
    }
  }

  /** So looks UTF-16 with no mark. Its header would be recognised, and then none of its values. */
  private boolean hasZerosBetweenLetters() throws IOException {
    int zero = window.at(0) == 0 ? 0 : 1;
    return window.at(zero) == 0 && window.at(zero + 1) > 0 && window.at(zero + 2) == 0;
  }

  private void readJson(boolean byLine) throws IOException {
    notes.detected("format", byLine ? "jsonl" : "json");
    KeyedTable records = new KeyedTable(scan);
    JsonReader reader =
        new JsonReader(window, byLine, records::holdsRecords, new NestKeys(scan.binder()));
    records.read(reader);
    records.remarkOnWrapper(reader.wrapperKeys());
  }

  private void readLines(Overrides.@Nullable Format format) throws IOException {
    Message foreign = whyNotText();
    LineTable table = new LineTable(new CsvReader(window, overrides.separator()), scan, "csv");
    if (format != Overrides.Format.GRIDS
        && (table.readUnderHeader() || (format == null && readOwnFormat(table.firstLines())))) {
      return;
    }
    Message limit = table.limit();
    if (format == null ? table.looksLikeGrids() : format == Overrides.Format.GRIDS) {
      table.readAsGrids(extension.endsWith("sv"));
    } else if (foreign != null) {
      notes.refuseAsForeign(foreign);
    } else if (format == null && extension.contains("json") && !table.hasSeveralFields()) {
      // Whatever stands before its first bracket is the fault, and not a missing header.
      readJson(false);
    } else if (limit != null) {
      notes.stop(SourceFile.Status.REFUSED, limit);
    } else if (!table.readWithoutHeader()) {
      notes.detected("format", "csv");
      table.refuse();
    }
  }

  /** Reads the text with a problem's own parser, and tells whether one recognised it. */
  private boolean readOwnFormat(List<String> firstLines) throws IOException {
    TextFormat format = scan.ownFormatOf(firstLines);
    if (format != null) {
      BoundedLines lines = new BoundedLines(window);
      scan.readOwnFormat(format, new BufferedReader(lines));
      if (lines.endedEarly()) {
        notes.breakOff(Limits.recordTooLarge());
      }
    }
    return format != null;
  }

  /** Many a web page's "export to Excel" is HTML or XML under the name of a workbook. */
  private @Nullable Message whyNotText() throws IOException {
    int start = window.position;
    boolean binary = window.at(start + 4) >= 0 && window.text(start, start + 4).equals("%PDF");
    for (int i = 0, c; i < BINARY_SAMPLE && (c = window.at(start + i)) >= 0; i++) {
      binary |= c < '\t';
    }
    int first = window.skipBlanks(start);
    int next = window.at(first + 1);
    boolean markup =
        window.at(first) == '<' && (next == '!' || next == '?' || Character.isLetter(next));
    return binary || markup ? INPUT.get(binary ? "binary-file" : "markup-file") : null;
  }
}
