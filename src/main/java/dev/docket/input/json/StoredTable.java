package dev.docket.input.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A whole table in one object, as pandas writes it: by column, by row label, or split into {@code
 * columns} and {@code data}. It gives each row as the text of an ordinary record.
 */
final class StoredTable {
  /** Objects with these keys are the measurements of one record. */
  private static final List<String> OF_A_MEASUREMENT = List.of("value", "valor", "unit", "unidade");

  /** The members of an object or an array: their keys, and where each value starts and ends. */
  @SuppressWarnings("ArrayRecordComponent") // A list of a million boxed numbers is too large.
  record Members(List<String> keys, int[] bounds) {
    int size() {
      return bounds.length / 2;
    }

    int start(int index) {
      return bounds[2 * index];
    }

    int end(int index) {
      return bounds[2 * index + 1];
    }

    String value(String json, int index) {
      return json.substring(start(index), end(index));
    }
  }

  private final String json;
  private final List<String> names;
  private final List<String> labels;
  private final List<Members> lines;
  private final boolean byColumn;

  private StoredTable(
      String json, List<String> names, List<String> labels, List<Members> lines, boolean byColumn) {
    this.json = json;
    this.names = names;
    // Labels that are not numbers come from a column of ids that was made the index.
    this.labels = areNumbers(labels) || names.contains("id") ? List.of() : labels;
    this.lines = lines;
    this.byColumn = byColumn;
  }

  /** Returns the table that an object is; null if it is none. */
  static @Nullable StoredTable of(String json, Predicate<List<String>> namesFields) {
    try {
      Members outer = members(json, 0, json.length());
      List<String> keys = outer.keys();
      if (keys.containsAll(List.of("columns", "data"))) {
        return split(json, outer);
      }
      List<Members> lines = membersOfEach(json, outer);
      List<String> inner = lines.isEmpty() ? List.of() : lines.get(0).keys();
      if (inner.isEmpty() || !Collections.disjoint(inner, OF_A_MEASUREMENT)) {
        return null;
      } else if (!areNumbers(inner) && (areNumbers(keys) || namesFields.test(inner))) {
        boolean oneRecordInAWrapper = keys.size() == 1 && !areNumbers(keys);
        return oneRecordInAWrapper ? null : new StoredTable(json, inner, keys, lines, false);
      }
      return areNumbers(inner) || namesFields.test(keys)
          ? new StoredTable(json, keys, inner, lines, true)
          : null;
    } catch (IOException e) {
      return null; // It is then rejected as a damaged record.
    }
  }

  int size() {
    return byColumn ? lines.get(0).size() : lines.size();
  }

  String record(int row) {
    StringJoiner record = new StringJoiner(",", "{", "}");
    if (row < labels.size()) {
      record.add("\"id\":" + quoted(labels.get(row)));
    }
    for (int column = 0; column < names.size(); column++) {
      String value =
          byColumn ? lines.get(column).value(json, row) : lines.get(row).value(json, column);
      record.add(quoted(names.get(column)) + ":" + value);
    }
    return record.toString();
  }

  private static @Nullable StoredTable split(String json, Members outer) throws IOException {
    List<String> names = texts(json, outer, "columns");
    List<Members> rows = membersOfEach(json, inner(json, outer, outer.keys().indexOf("data")));
    return rows.isEmpty() || rows.get(0).size() != names.size() || !rows.get(0).keys().isEmpty()
        ? null
        : new StoredTable(json, names, texts(json, outer, "index"), rows, false);
  }

  static List<String> texts(String json, Members outer, String key) throws IOException {
    List<String> texts = new ArrayList<>();
    int index = outer.keys().indexOf(key);
    try (JsonParser parser =
        JsonRecord.JSON.createParser(index < 0 ? "[]" : outer.value(json, index))) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isScalarValue()) {
          texts.add(parser.getText());
        }
      }
    }
    return texts;
  }

  /** Returns the members of each member; none unless all have the same keys and size. */
  private static List<Members> membersOfEach(String json, Members outer) throws IOException {
    List<Members> all = new ArrayList<>();
    for (int i = 0; i < outer.size(); i++) {
      Members line = inner(json, outer, i);
      Members first = all.isEmpty() ? line : all.get(0);
      if (line.size() == 0 || line.size() != first.size() || !line.keys().equals(first.keys())) {
        return List.of();
      }
      all.add(new Members(first.keys(), line.bounds()));
    }
    return all;
  }

  private static Members inner(String json, Members outer, int index) throws IOException {
    return members(json, outer.start(index), outer.end(index));
  }

  static Members members(String json, int from, int to) throws IOException {
    List<String> keys = new ArrayList<>();
    IntStream.Builder bounds = IntStream.builder();
    try (JsonParser parser = JsonRecord.JSON.createParser(json.substring(from, to).toCharArray())) {
      JsonToken start = parser.nextToken();
      while (start != null && start.isStructStart() && !parser.nextValue().isStructEnd()) {
        if (start == JsonToken.START_OBJECT) {
          keys.add(parser.currentName());
        }
        int first = from + (int) parser.currentTokenLocation().getCharOffset();
        parser.skipChildren().finishToken();
        bounds.add(first).add(from + (int) parser.currentLocation().getCharOffset());
      }
    }
    return new Members(keys, bounds.build().toArray());
  }

  private static boolean areNumbers(List<String> labels) {
    return labels.stream().allMatch(StringUtils::isNumeric);
  }

  static String quoted(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }
}
