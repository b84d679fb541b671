package dev.docket.input.json;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.input.files.TextWindow;
import dev.docket.input.rows.Limits;
import dev.docket.input.rows.Row;
import dev.docket.input.rows.RowReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the records of JSON: on lines, in an array, or as objects that are or wrap records. */
public final class JsonReader implements RowReader {
  /** Tells an array of records from an array that is part of one. */
  public interface ListTest {
    /**
     * Judges an array by one of its first elements.
     *
     * @param before the keys that the outermost object has before the array
     * @param key the key that the array stands under
     */
    boolean holdsRecords(List<String> before, String key, List<String> elementKeys);
  }

  /** How many values are tried before a file is taken to have no nests. */
  private static final int TRIES = 10;

  private static final int SKIP_BYTES = 1 << 16;

  private final TextWindow window;
  private final boolean byLine;
  private final ListTest test;
  private final Nest.Keys words;
  private final JsonScanner scanner;
  private final Debris debris;
  private final List<String> wrapperKeys = new ArrayList<>();

  /** The object around the array that is being read; null if there is none. */
  private @Nullable JsonWrapper wrapper;

  /** Whether the wrapper's records are of a kind that takes rules from beside their list. */
  private boolean mayNest;

  private int openArrays;
  private long count;

  /** How many values were nests. Once one was, every value is tried. */
  private long nests;

  /** In JSON Lines, how many bytes come before the end of the current line. */
  private long lineEnd;

  private @Nullable Message fault;

  /** The records still to come, of a {@link StoredTable} or a {@link Nest}. */
  private Iterator<Row> stored = Collections.emptyIterator();

  /** How long the records of that table have been so far; 0 if there is none. */
  private long storedBytes;

  /** How long the records of nests have been, with all that they took. */
  private long nestBytes;

  /** Starts to read, taking each line for a record if the text is JSON Lines. */
  public JsonReader(TextWindow window, boolean byLine, ListTest test, Nest.Keys words) {
    this.words = words;
    this.window = window;
    this.byLine = byLine;
    this.test = test;
    this.scanner = new JsonScanner(window);
    this.debris = new Debris(window);
  }

  @Override
  public @Nullable Row next() throws IOException {
    if (stored.hasNext()) {
      return stored.next();
    }
    while (fault == null) {
      int c = skipBlanks();
      if (c == TextWindow.END) {
        fault = openArrays > 0 ? stopped("json-cut-off") : null;
        return null;
      } else if (byLine) {
        return unpacked(line());
      } else if (c == '[' && (openArrays == 0 || startsPage())) {
        openArray();
      } else if (c == ']' && isStrayInWrapper()) {
        return take(window.position + 1, null);
      } else if (c == ']' && openArrays > 0) {
        closeArray();
      } else if (openArrays > 0 || (c == '{' && !enterWrapper())) {
        Row row = record();
        return row == null ? null : unpacked(row);
      } else if (c != '{') {
        int debrisEnd =
            count > 0
                ? debris.end(window.position, Integer.MAX_VALUE, openArrays > 0)
                : Debris.NONE;
        if (debrisEnd != Debris.NONE) {
          return take(debrisEnd, null);
        }
        fault = stopped("json-stray-text");
      }
    }
    return null;
  }

  /** Returns the keys that the objects around the records have of their own. */
  public List<String> wrapperKeys() {
    return wrapperKeys;
  }

  @Override
  public long bytesRead() {
    return storedBytes > 0 ? storedBytes : nests > 0 ? nestBytes + count : window.bytesPassed();
  }

  @Override
  public @Nullable Message fault() {
    return fault;
  }

  /** Returns the first record of a row that is a nest, or the file's one table; else the row. */
  private Row unpacked(Row row) throws IOException {
    if ((nests > 0 || count <= TRIES) && row instanceof JsonRow outer && openNest(outer)) {
      return stored.next();
    }
    if (count > 1
        || openArrays > 0
        || window.at(window.skipBlanks(window.position)) != TextWindow.END
        || !(row instanceof JsonRow whole)) {
      return row;
    }
    StoredTable table =
        StoredTable.of(whole.soundText(), keys -> test.holdsRecords(List.of(), "", keys));
    if (table == null) {
      return row;
    }
    stored = IntStream.range(0, table.size()).mapToObj(i -> storedRow(whole, table, i)).iterator();
    return stored.next();
  }

  private boolean openNest(JsonRow outer) {
    String json = outer.soundText();
    Nest nest = new Nest(json, words);
    List<Nest.Entry> entries =
        json.isEmpty() ? List.of() : nest.entries(openArrays > 0 || byLine ? nests + 1 : 0);
    if (entries.isEmpty()) {
      return false;
    }
    int[] breaks = IntStream.range(0, json.length()).filter(i -> json.charAt(i) == '\n').toArray();
    nests++;
    count--;
    stored =
        entries.stream()
            .<Row>map(
                entry -> {
                  long line = outer.line() - Arrays.binarySearch(breaks, entry.from()) - 1;
                  String text = nest.text(entry);
                  nestBytes += text.length();
                  return new JsonRow(outer, text, line, ++count);
                })
            .iterator();
    return true;
  }

  private Row storedRow(JsonRow whole, StoredTable table, int index) {
    String json = table.record(index);
    storedBytes += json.length();
    return new JsonRow(whole, json, whole.line(), index + 1L);
  }

  /** Takes a line, or its first part if debris or a lost line break has joined it to a record. */
  private Row line() throws IOException {
    int start = window.position;
    if (lineEnd <= window.bytesPassed()) {
      int found = window.endOfLine(start);
      if (found == TextWindow.TOO_FAR) {
        Row row = new JsonRow(window, found, ++count, Limits.recordTooLarge());
        window.skipLine();
        return row;
      }
      lineEnd = window.bytesPassed() + found - start;
    }
    int end = start + (int) (lineEnd - window.bytesPassed());
    int debrisEnd = debris.end(start, end, false);
    if (debrisEnd != Debris.NONE) {
      end = debrisEnd;
    } else if (!isFlatObject(start, end) && scanner.endsBy(start, end)) {
      // What follows a closing brace is the rest of the same record if it has a key.
      int next = debris.nextSign(scanner.at, end, false);
      if (window.bytes[start] == '{' && (next == end || window.bytes[next] == '{')) {
        end = scanner.at;
      }
    }
    Row row = new JsonRow(window, end, ++count, null);
    window.position = end;
    return row;
  }

  private boolean isFlatObject(int start, int end) {
    byte[] bytes = window.bytes;
    int at = start + 1;
    while (at < end && bytes[at] != '{' && bytes[at] != '}') {
      at++;
    }
    return at == end - 1 && bytes[at] == '}';
  }

  private Row take(int end, @Nullable Message known) throws IOException {
    Row row = new JsonRow(window, end, ++count, known);
    window.advanceTo(end);
    return row;
  }

  /** Pages of records that were saved together make an array of arrays. */
  private boolean startsPage() throws IOException {
    return window.at(window.skipBlanks(window.position + 1)) == '{';
  }

  /** An object's array cannot be followed by another object, so the records go on. */
  private boolean isStrayInWrapper() throws IOException {
    int next = window.skipBlanks(window.position + 1);
    next = window.at(next) == ',' ? window.skipBlanks(next + 1) : next;
    return wrapper != null && openArrays == 1 && debris.startsRecord(next);
  }

  private void openArray() {
    window.position++;
    fault = ++openArrays < JsonScanner.DEPTH ? null : JsonScanner.tooDeep();
  }

  private void closeArray() throws IOException {
    window.position++;
    if (--openArrays > 0 || wrapper == null) {
      return;
    } else if (wrapper.findRecords()) {
      window.advanceTo(wrapper.at);
      return;
    }
    if (wrapperKeys.isEmpty()) {
      wrapperKeys.addAll(wrapper.keys());
    }
    if (wrapper.isTooDeep()) {
      fault = JsonScanner.tooDeep();
    } else if (mayNest && wrapper.keys().stream().anyMatch(words::isRule)) {
      fault = stopped("json-nest-unread");
    } else if (wrapper.isClosed()) {
      window.advanceTo(wrapper.at);
      wrapper = null;
    } else {
      boolean ended = window.at(wrapper.at) == TextWindow.END;
      fault = ended ? stopped("json-cut-off") : Limits.recordTooLarge();
    }
  }

  /** Moves to the first array of records in the object that starts here, if it has one. */
  private boolean enterWrapper() throws IOException {
    JsonWrapper object = new JsonWrapper(window, test);
    if (!object.findRecords()) {
      return false;
    }
    mayNest =
        words.isRecord(object.element)
            || object.element.stream().anyMatch(key -> !words.itemOf(key).isEmpty());
    if (mayNest && isNest()) {
      return false;
    } else if (mayNest && object.keys().stream().anyMatch(words::isRule)) {
      fault = stopped("json-nest-unread");
    }
    wrapper = object;
    window.advanceTo(object.at);
    return true;
  }

  private boolean isNest() throws IOException {
    return scanner.endsBy(window.position, window.position + Limits.RECORD_BYTES)
        && !scanner.tooDeep
        && !new Nest(window.text(window.position, scanner.at), words).entries(0).isEmpty();
  }

  private @Nullable Row record() throws IOException {
    int debrisEnd = debris.end(window.position, Integer.MAX_VALUE, openArrays > 0);
    if (debrisEnd != Debris.NONE) {
      return take(debrisEnd, null);
    }
    JsonScanner.Stop stop = scanner.scan(window.position);
    Message tooDeep = scanner.tooDeep ? JsonScanner.tooDeep() : null;
    if (stop == JsonScanner.Stop.CUT_OFF) {
      fault = tooDeep != null ? tooDeep : stopped("json-cut-off");
      return null;
    } else if (stop == JsonScanner.Stop.AT_BOUND) {
      return skipLargeRecord(tooDeep != null ? tooDeep : Limits.recordTooLarge());
    }
    return take(scanner.at, tooDeep);
  }

  private Row skipLargeRecord(Message why) throws IOException {
    Row row = new JsonRow(window, TextWindow.TOO_FAR, ++count, why);
    Message cutOff = stopped("json-cut-off");
    JsonScanner.Stop stop;
    do {
      window.advanceTo(scanner.at);
      window.discard();
      scanner.at = window.position;
      stop = scanner.resume(scanner.at + SKIP_BYTES);
    } while (stop == JsonScanner.Stop.AT_BOUND);
    window.advanceTo(scanner.at);
    fault = stop == JsonScanner.Stop.CUT_OFF ? cutOff : null;
    return row;
  }

  /** Moves past blanks and commas to the next byte that matters, and returns it. */
  private int skipBlanks() throws IOException {
    while (true) {
      window.discard();
      int c = window.at(window.position);
      if (c == TextWindow.END || (c > ' ' && c != ',')) {
        return c;
      }
      window.advanceTo(window.position + 1);
    }
  }

  private Message stopped(String code) {
    return INPUT.get(code, String.valueOf(window.line));
  }
}
