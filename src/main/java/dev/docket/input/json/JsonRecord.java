package dev.docket.input.json;

import static dev.docket.messages.Bundles.INPUT;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.input.rows.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One JSON object as a header and a row. Numbers keep the text that they were written in. An array
 * or an object is its own JSON text, and an object's members follow it as {@code outer.inner}.
 */
final class JsonRecord {
  static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(JsonScanner.DEPTH + 1)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .build())
          .build();

  /** Enough of a nested object to quote; no field can be read from one. */
  private static final int OBJECT_EXCERPT = 1_000;

  private static final int LONGEST_PATH = 1_000;

  final List<String> keys = new ArrayList<>();
  private final List<String> values = new ArrayList<>();
  private final char[] text;

  /** Why it is no record; null if it is one. */
  @Nullable Message fault;

  JsonRecord(char[] text) {
    this.text = text;
    try (JsonParser parser = JSON.createParser(text)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        skip(parser);
        fault = fault != null ? fault : INPUT.get("json-not-object");
      } else if (members(parser, "") && parser.nextToken() != null) {
        fault = INPUT.get("bad-json", INPUT.get("json-trailing"));
      }
    } catch (JsonProcessingException e) {
      fault = INPUT.get("bad-json", where(e));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String[] cells() {
    return values.toArray(new String[0]);
  }

  private boolean members(JsonParser parser, String path) throws IOException {
    Set<String> seen = new HashSet<>();
    while (fault == null && parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = parser.currentName();
      if (!seen.add(key)) {
        fault = INPUT.get("json-key-twice", Messages.excerpt(path + key));
      } else if (keys.size() == Limits.COLUMNS) {
        fault = Limits.tooManyColumns();
      } else {
        keys.add(path.isEmpty() ? key : path + key);
        value(parser, keys.get(keys.size() - 1));
      }
    }
    return fault == null;
  }

  private void value(JsonParser parser, String key) throws IOException {
    JsonToken token = parser.nextToken();
    int index = values.size();
    values.add(token == JsonToken.VALUE_NULL ? "" : parser.getText());
    if (token.isStructStart()) {
      int start = (int) parser.currentLocation().getCharOffset() - 1;
      boolean isObject = token == JsonToken.START_OBJECT;
      if (isObject && key.length() < LONGEST_PATH && !isTooDeep(parser)) {
        members(parser, key + ".");
      } else {
        skip(parser);
      }
      int length = (int) parser.currentLocation().getCharOffset() - start;
      values.set(
          index, new String(text, start, isObject ? Math.min(length, OBJECT_EXCERPT) : length));
    }
  }

  private void skip(JsonParser parser) throws IOException {
    int open = 0;
    for (JsonToken token = parser.currentToken(); token != null && !isTooDeep(parser); ) {
      open += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
      token = open == 0 ? null : parser.nextToken();
    }
  }

  private boolean isTooDeep(JsonParser parser) {
    if (parser.getParsingContext().getNestingDepth() > JsonScanner.DEPTH) {
      fault = JsonScanner.tooDeep();
    }
    return fault != null;
  }

  /** Jackson's own words are for programmers, and in English only. */
  private Message where(JsonProcessingException e) {
    String said = String.valueOf(e.getOriginalMessage());
    if (e instanceof JsonEOFException || said.startsWith("Unexpected end-of-input")) {
      return INPUT.get("json-ends-early");
    } else if (said.startsWith("Non-standard token")) {
      return INPUT.get("json-not-finite");
    }
    return keys.isEmpty()
        ? INPUT.get("json-at-start")
        : INPUT.get("json-after", Messages.excerpt(keys.get(keys.size() - 1)));
  }
}
