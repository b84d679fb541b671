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

/** Verdicts as JSON Lines. An empty cell is {@code null}. */
final class JsonRows implements RowFormat {
  private final JsonGenerator json;
  private final String evaluator;
  private final List<Column> columns;
  private final List<String> kept;

  private JsonRows(Assessor assessor, Carried carried, ByteRows out) throws IOException {
    this.json = JsonValues.FACTORY.createGenerator(out);
    this.evaluator = assessor.name();
    this.columns = assessor.judge().columns();
    this.kept = VerdictColumns.keptNames(assessor, carried);
  }

  static Kind kind(Carried carried) {
    return (assessor, out) -> new JsonRows(assessor, carried, out);
  }

  @Override
  public void write(Case subject, Verdict verdict) throws IOException {
    json.writeStartObject();
    json.writeStringField("file", subject.origin().file());
    json.writeNumberField("line", subject.origin().line());
    text("id", subject.id());
    json.writeStringField("verdict", verdict.kind().name());
    json.writeStringField("evaluator", evaluator);
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      Object value = verdict.cell(i);
      if (value != null && column.type() == Column.Type.CODES) {
        codes(column.name(), (List<?>) value);
      } else {
        json.writeFieldName(column.name());
        JsonValues.write(json, value);
      }
    }
    for (int i = 0; i < kept.size(); i++) {
      text(kept.get(i), subject.carried(i));
    }
    codes("warnings", verdict.warnings());
    json.writeEndObject();
    json.writeRaw('\n');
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
