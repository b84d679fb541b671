package dev.docket.input.format;

import dev.docket.core.Block;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.input.value.CellText;
import java.util.Arrays;
import java.util.Iterator;
import org.apache.commons.csv.CSVRecord;

/**
 * Records of a delimited text, parsed by one Commons CSV parser.
 *
 * @param trailing whether the file's first record has a separator too many, as all then may
 */
record CsvBlock(Frames frames, CsvCells csv, TableRows rows, boolean trailing) implements Block {
  @Override
  public void parse(Records out) {
    String text = soundText();
    boolean checkEach = frames.encoding.mayMisfit(text);
    int[] exposed = exposedColumns();
    Iterator<CSVRecord> records = csv.records(text);
    for (int frame = 0; frame < frames.count(); frame++) {
      Frame kind = frames.kind(frame);
      if (kind == Frame.RECORD) {
        read(frame, records.next().values(), checkEach, exposed, out);
      } else {
        readAlone(frame, kind, exposed, out);
      }
    }
  }

  /** Returns the text with empty lines in place of the frames that the parser must not see. */
  private String soundText() {
    byte[] sound = null;
    for (int frame = 0; frame < frames.count(); frame++) {
      if (frames.kind(frame) != Frame.RECORD) {
        sound = sound != null ? sound : frames.bytes.clone();
        Arrays.fill(sound, frames.start(frame), frames.end(frame), (byte) '\n');
      }
    }
    return frames.encoding.decode(sound != null ? sound : frames.bytes, 0, frames.bytes.length);
  }

  private void readAlone(int frame, Frame kind, int[] exposed, Records out) {
    String[] cells = kind == Frame.PADDED ? csv.split(frames.text(frame)) : null;
    if (cells != null) {
      read(frame, cells, true, exposed, out);
    } else if (kind.isSkipped()) {
      out.skip(new Origin(rows.file(), frames.line(frame)), kind.why());
    } else {
      reject(frame, (kind == Frame.PADDED ? Frame.BAD_QUOTE : kind).why(), out);
    }
  }

  private void read(int frame, String[] cells, boolean checkEncoding, int[] exposed, Records out) {
    int split = splitColumn(cells, exposed);
    int width = rows.header().width();
    if (checkEncoding && !frames.fitsEncoding(frame)) {
      reject(frame, frames.wrongEncoding(), out);
    } else if (cells.length > width && csv.separator == ',' && maySplitDecimals(cells)) {
      reject(frame, Text.FORMAT.get("field-count", cells.length, width, hint("comma")), out);
    } else if (split >= 0) {
      reject(frame, Text.FORMAT.get("split-number", cells[split].strip(), cells[split + 1]), out);
    } else if (!rows.read(cells, frames.line(frame), out)) {
      Message hint = hint(cells.length > width ? "more" : "fewer");
      reject(frame, Text.FORMAT.get("field-count", cells.length, width, hint), out);
    }
  }

  /** Returns the measurements whose decimals could fall, unseen, into a column with no name. */
  private int[] exposedColumns() {
    int[] columns = csv.separator == ',' ? rows.header().measureColumns() : new int[0];
    int count = 0;
    for (int column : columns) {
      if (rows.header().isUnnamed(column + 1)) {
        columns[count++] = column;
      }
    }
    return Arrays.copyOf(columns, count);
  }

  /** Returns the one of those columns that has the first half of 72,5; else -1. */
  private static int splitColumn(String[] cells, int[] exposed) {
    for (int column : exposed) {
      if (column + 1 < cells.length
          && cells[column + 1].length() <= 3
          && isDigits(cells[column + 1])
          && cells[column].length() <= 4
          && isDigits(cells[column].strip())) {
        return column;
      }
    }
    return -1;
  }

  private static Message hint(String kind) {
    return Text.FORMAT.get("hint-" + kind);
  }

  /**
   * Tells whether two cells may be the halves of 70,5. In a file of trailing separators, a row with
   * decimal points that ends in an empty cell just has one too.
   */
  private boolean maySplitDecimals(String[] cells) {
    boolean endsEmpty = trailing && CellText.trim(cells[cells.length - 1]).isEmpty();
    boolean halves = false;
    for (int i = 0; i < cells.length; i++) {
      if (endsEmpty && cells[i].contains(".") && isDigits(cells[i].replace(".", ""))) {
        return false;
      }
      halves |= i > 0 && isDigits(cells[i - 1].strip()) && isDigits(cells[i]);
    }
    return halves;
  }

  private static boolean isDigits(String cell) {
    return !cell.isEmpty() && cell.chars().allMatch(Character::isDigit);
  }

  private void reject(int frame, Message why, Records out) {
    out.reject(frames.unparsed(frame, new Origin(rows.file(), frames.line(frame)), why));
  }

  @Override
  public long size() {
    return frames.bytes.length;
  }
}
