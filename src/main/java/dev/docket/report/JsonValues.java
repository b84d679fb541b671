package dev.docket.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.docket.core.Decimal;
import dev.docket.core.Move;
import dev.docket.core.VerdictKind;
import dev.docket.grid.Position;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes docket's values with Jackson's streaming API, which starts far sooner than its mapper. */
public final class JsonValues {
  /** Its generators never close brackets by themselves: a cut-off file must not look whole. */
  static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .rootValueSeparator((String) null)
          .build();

  private JsonValues() {}

  /** Writes each value on a line of its own, and leaves the stream open. */
  public static void writeLines(OutputStream out, List<?> values) throws IOException {
    JsonGenerator json = FACTORY.createGenerator(out);
    for (Object value : values) {
      write(json, value);
      json.writeRaw('\n');
    }
    json.flush();
  }

  static void write(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value == null) {
      json.writeNull();
    } else if (value instanceof String text) {
      json.writeString(text);
    } else if (value instanceof Decimal || value instanceof Number) {
      json.writeNumber(value.toString());
    } else if (value instanceof Boolean flag) {
      json.writeBoolean(flag);
    } else if (value instanceof Move move) {
      json.writeStartObject();
      json.writeFieldName("from");
      write(json, move.from());
      json.writeFieldName("to");
      write(json, move.to());
      json.writeEndObject();
    } else if (value instanceof Position cell) {
      json.writeArray(new int[] {cell.row(), cell.column()}, 0, 2);
    } else if (value instanceof List<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(json, item);
      }
      json.writeEndArray();
    } else if (value instanceof Map<?, ?> entries) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : entries.entrySet()) {
        json.writeFieldName(
            entry.getKey() instanceof VerdictKind kind ? kind.name() : entry.getKey().toString());
        write(json, entry.getValue());
      }
      json.writeEndObject();
    } else {
      json.writeString(value.toString());
    }
  }

  /** Writes any kind of grid as rows of numbers, with null for a hole or a closed pen. */
  static void writeGrid(JsonGenerator json, Object grid) throws IOException {
    json.writeStartArray();
    for (String row : StringUtils.split(grid.toString(), '/')) {
      json.writeStartArray();
      for (int i = 0; i < row.length(); i++) {
        if (Character.isDigit(row.charAt(i))) {
          json.writeNumber(row.charAt(i) - '0');
        } else {
          json.writeNull();
        }
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }
}
