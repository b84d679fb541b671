package dev.docket.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Message;
import dev.docket.core.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Verdicts as JSON objects, one a line. An empty cell is {@code null}. */
final class JsonRows implements RowFormat {
  static final String BETWEEN_ITEMS = ",\n";

  private final JsonGenerator json;
  private final Assessor assessor;
  private final boolean inArray;
  private final List<Column> columns;
  private final List<String> kept;
  private boolean begun;

  /** Starts rows. In an array a grid is rows of numbers; in JSON Lines it is text, as in CSV. */
  JsonRows(Assessor assessor, Carried carried, boolean inArray, ByteRows out) throws IOException {
    this.json = JsonValues.FACTORY.createGenerator(out);
    this.assessor = assessor;
    this.inArray = inArray;
    this.columns = assessor.judge().columns();
    this.kept = VerdictColumns.keptNames(assessor, carried);
  }

  @Override
  public void write(Case subject, Verdict verdict) throws IOException {
    if (inArray && begun) {
      json.writeRaw(BETWEEN_ITEMS);
    }
    begun = true;
    json.writeStartObject();
    json.writeStringField("file", subject.origin().file());
    json.writeNumberField("line", subject.origin().line());
    text("id", subject.id());
    json.writeStringField("verdict", verdict.kind().name());
    json.writeStringField("evaluator", assessor.name());
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      Object value = verdict.cell(i);
      if (value != null && column.type() == Column.Type.CODES) {
        codes(column.name(), (List<?>) value);
      } else if (value != null && column.type() == Column.Type.GRID && inArray) {
        json.writeFieldName(column.name());
        JsonValues.writeGrid(json, value);
      } else {
        json.writeFieldName(column.name());
        JsonValues.write(json, value);
      }
    }
    Map<String, Object> exported = inArray ? assessor.judge().exported(verdict) : Map.of();
    for (Map.Entry<String, Object> more : new TreeMap<>(exported).entrySet()) {
      json.writeFieldName(more.getKey());
      JsonValues.write(json, more.getValue());
    }
    for (int i = 0; i < kept.size(); i++) {
      String name = kept.get(i);
      text(exported.containsKey(name) ? "input_" + name : name, subject.carried(i));
    }
    codes("warnings", verdict.warnings());
    json.writeEndObject();
    if (!inArray) {
      json.writeRaw('\n');
    }
  }

  @Override
  public void flush() throws IOException {
    json.flush();
  }

  private void text(String name, String value) throws IOException {
    json.writeStringField(name, value.isEmpty() ? null : value);
  }

  private void codes(String name, List<?> messages) throws IOException {
    json.writeArrayFieldStart(name);
    for (Object message : messages) {
      json.writeString(((Message) message).code());
    }
    json.writeEndArray();
  }
}
