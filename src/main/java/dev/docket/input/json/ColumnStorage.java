package dev.docket.input.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Recognises a whole table that is stored as one object, with a member for each column. */
final class ColumnStorage {
  private ColumnStorage() {}

  /**
   * Tells whether an object has several members that are all arrays, or all objects with the same
   * keys. The second is what pandas writes unless it is told otherwise. Objects that give a value
   * and its unit do not count.
   */
  static boolean isUsedBy(String json) {
    Set<List<String>> layouts = new HashSet<>();
    int members = 0;
    try (JsonParser parser = JsonRecord.JSON.createParser(json)) {
      parser.nextToken();
      for (; parser.nextToken() == JsonToken.FIELD_NAME; members++) {
        JsonToken start = parser.nextToken();
        if (!start.isStructStart()) {
          return false;
        }
        List<String> keys = new ArrayList<>();
        while (start == JsonToken.START_OBJECT && parser.nextToken() == JsonToken.FIELD_NAME) {
          keys.add(parser.currentName());
          parser.nextToken();
          parser.skipChildren();
        }
        parser.skipChildren();
        layouts.add(keys);
      }
    } catch (IOException e) {
      return false;
    }
    return members > 1
        && layouts.size() == 1
        && Collections.disjoint(layouts.iterator().next(), List.of("value", "valor"));
  }
}
