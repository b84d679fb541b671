package dev.docket.clinic.shape.observations;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;

/**
 * A JSON value. Asking for what it does not have gives an empty value, so that a path can be
 * followed without checks. A number keeps the text that it was written in.
 */
record Json(String text, Map<String, Json> members, List<Json> elements) {
  private static final Json EMPTY = new Json("", Map.of(), List.of());
  private static final JsonFactory FACTORY =
      JsonFactory.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  static Json parse(String json) throws IOException {
    try (JsonParser parser = FACTORY.createParser(json)) {
      parser.nextToken();
      return read(parser);
    }
  }

  private static Json read(JsonParser parser) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      Map<String, Json> members = new HashMap<>();
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        parser.nextToken();
        members.put(key, read(parser));
      }
      return new Json("", members, List.of());
    } else if (token == JsonToken.START_ARRAY) {
      List<Json> elements = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        elements.add(read(parser));
      }
      return new Json("", Map.of(), elements);
    }
    return token == null || token == JsonToken.VALUE_NULL
        ? EMPTY
        : new Json(parser.getText().strip(), Map.of(), List.of());
  }

  Json get(String key) {
    return members.getOrDefault(key, EMPTY);
  }

  boolean has(String key) {
    return members.containsKey(key);
  }

  String text(String key) {
    return get(key).text;
  }

  /** Returns the elements of an array. A lone object where an array belongs is its one element. */
  List<Json> list(String key) {
    Json value = get(key);
    return value.members.isEmpty() ? value.elements : List.of(value);
  }

  /** Returns the first of these texts that is not empty; else an empty one. */
  static String first(String... texts) {
    return Objects.requireNonNullElse(StringUtils.firstNonEmpty(texts), "");
  }
}
