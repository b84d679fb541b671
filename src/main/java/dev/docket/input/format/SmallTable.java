package dev.docket.input.format;

import dev.docket.core.Message;
import dev.docket.core.NumberOrText;
import dev.docket.core.SetupException;
import dev.docket.core.Table;
import dev.docket.input.value.CellText;
import dev.docket.input.value.Conventions;
import dev.docket.input.value.Fault;
import dev.docket.input.value.Values;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a table that a job gives as an option. Any fault in it is the job's. */
public final class SmallTable {
  private static final int MOST_ROWS = 100_000;

  private final TextWindow window;
  private final String name;
  private final Conventions conventions = new Conventions(null, null, null);
  private final List<String> header = new ArrayList<>();
  private final List<Table.Row> rows = new ArrayList<>();
  private char separator = ',';

  private SmallTable(TextWindow window, String name) {
    this.window = window;
    this.name = name;
  }

  /**
   * Reads delimited text, whose header is its first line with two names or more.
   *
   * @throws SetupException if it is no such table
   */
  public static Table read(InputStream in, long size, String name) throws IOException {
    return new SmallTable(new TextWindow(in, size, null), name).read();
  }

  private Table read() throws IOException {
    String separators = CsvHead.hint(window);
    while (window.at(window.position) != TextWindow.END) {
      int end = window.endOfLine(window.position);
      if (end == TextWindow.TOO_FAR || rows.size() == MOST_ROWS) {
        throw wrong(Text.FORMAT.get("table-too-large", (long) MOST_ROWS));
      } else if (header.isEmpty()) {
        findHeader(window.text(window.position, end), separators);
        window.nextLine(end);
      } else {
        CsvScanner scanner = new CsvScanner(window, separator);
        Frame kind = scanner.scan(window.position, end);
        if (kind != Frame.RECORD && kind != Frame.PADDED) {
          throw wrong(kind.why());
        }
        addRow(scanner.end);
        window.line += scanner.breaks;
        window.nextLine(scanner.end);
      }
      window.discard();
    }
    if (header.isEmpty()) {
      throw new SetupException(Text.FORMAT.get("table-no-header", name));
    }
    return new Table(name, List.copyOf(header), List.copyOf(rows));
  }

  private void findHeader(String line, String separators) {
    for (int i = 0; i < separators.length() && !line.startsWith("#"); i++) {
      List<String> names = cells(CsvCells.of(separators.charAt(i)).split(line));
      if (names.size() > Math.max(1, header.size())) {
        header.clear();
        header.addAll(names);
        separator = separators.charAt(i);
        conventions.separatedBy(separator);
      }
    }
  }

  private void addRow(int end) {
    if (!window.encoding().fits(window.bytes, window.position, end)) {
      throw wrong(Text.FORMAT.get("bad-encoding", window.encodingName()));
    }
    String[] typed = CsvCells.of(separator).split(window.text(window.position, end));
    List<String> texts = cells(typed);
    if (typed == null) {
      throw wrong(Frame.BAD_QUOTE.why());
    } else if (texts.isEmpty()) {
      return;
    } else if (texts.size() > header.size() || typed.length < header.size()) {
      Message hint = Text.FORMAT.get(typed.length > header.size() ? "hint-more" : "hint-fewer");
      throw wrong(Text.FORMAT.get("field-count", typed.length, header.size(), hint));
    }
    List<NumberOrText> cells = new ArrayList<>();
    for (int i = 0; i < header.size(); i++) {
      String text = CellText.trim(typed[i]);
      Object cell = Values.numberOrText(CellText.isMissing(text) ? "" : text, conventions);
      if (cell instanceof Fault fault) {
        throw wrong(fault.explain(header.get(i), text));
      }
      cells.add((NumberOrText) cell);
    }
    rows.add(new Table.Row((int) window.line, List.copyOf(cells)));
  }

  /** Returns the cells, trimmed, up to the last that is not empty. */
  private static List<String> cells(String @Nullable [] typed) {
    List<String> cells = new ArrayList<>();
    for (int i = 0; typed != null && i < typed.length; i++) {
      cells.add(CellText.trim(typed[i]));
    }
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return cells;
  }

  private SetupException wrong(Message why) {
    return new SetupException(Text.FORMAT.get("table-line", name, (int) window.line, why));
  }
}
