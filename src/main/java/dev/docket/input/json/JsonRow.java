package dev.docket.input.json;

import dev.docket.core.Message;
import dev.docket.input.files.TextSpan;
import dev.docket.input.files.TextWindow;
import dev.docket.input.rows.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One JSON record. Each is parsed on its own, so that a bad one cannot take another with it. */
final class JsonRow extends TextSpan implements Row {
  private final long line;
  private final long index;
  private @Nullable Message fault;
  private @Nullable JsonRecord record;

  /** Takes the bytes from a window's position. The fault is null unless it is already known. */
  JsonRow(TextWindow window, int end, long index, @Nullable Message fault) {
    super(window, window.position, end);
    this.line = window.line;
    this.index = index;
    this.fault = fault;
  }

  /** Takes one record of a table or a nest that is stored as one value. */
  JsonRow(JsonRow table, String json, long line, long index) {
    super(table, json);
    this.line = line;
    this.index = index;
  }

  private JsonRecord parsed() {
    if (record == null) {
      record = new JsonRecord(decode());
      fault = fault != null ? fault : record.fault;
    }
    return record;
  }

  /** Only these characters outlive the call, so a huge record is not held twice as it is parsed. */
  private char[] decode() {
    String text = fault == null ? text() : "{}";
    fault = mayBeMisread(text) ? encodingFault() : fault;
    return text.toCharArray();
  }

  /** Returns the text; empty if the record is too large or too deep, or does not decode. */
  String soundText() {
    return fault == null && encodingFault() == null ? text() : "";
  }

  @Override
  public long line() {
    return line;
  }

  @Override
  public long index() {
    return index;
  }

  @Override
  public String[] cells() {
    return parsed().cells();
  }

  @Override
  public List<String> keys() {
    return parsed().keys;
  }

  @Override
  public boolean isStoredByColumn() {
    return ColumnStorage.isUsedBy(text());
  }

  @Override
  public @Nullable Message fault() {
    parsed();
    return fault;
  }
}
