package dev.docket.input.format;

import dev.docket.core.Case;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Layout;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Origin;
import dev.docket.core.Rejection;
import dev.docket.core.SourceFile;
import dev.docket.grid.Grid;
import dev.docket.input.value.Fault;
import dev.docket.input.value.GridSize;
import dev.docket.input.value.Grids;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a text or a sheet that has only grids of 0s and 1s, with blank rows between them. */
final class BareGrids {
  private static final String BETWEEN_CELLS = " ,;|\"\t\u00A0";

  private final Reading reading;
  private final Declaration declaration;
  private final Field<?> field;
  private final Layout layout;
  private final boolean fromSpreadsheet;
  private final Batches out;
  private final List<String> rows = new ArrayList<>();
  private long firstLine;
  private int height;
  private int widest;
  private int indent;

  /** Whether the rows may be numbers that a spreadsheet has taken leading zeros from. */
  private boolean mayHaveLostZeros;

  private @Nullable Fault fault;

  private BareGrids(Reading reading, Declaration declaration, boolean fromSpreadsheet) {
    this.reading = reading;
    this.declaration = declaration;
    this.field = declaration.required().get(0);
    this.layout = new Layout(declaration);
    this.fromSpreadsheet = fromSpreadsheet;
    this.out = new Batches(reading);
  }

  /** Tells whether a file that starts with these lines is grids, though some may be damaged. */
  static boolean recognises(List<String> lines) {
    int lead = 0;
    for (String line : lines) {
      String cells = cells(line);
      if (!cells.isEmpty()) {
        boolean isRow = cells.chars().allMatch(c -> "01xX".indexOf(c) >= 0);
        lead += isRow ? 1 : -2;
      }
    }
    return lead > 0;
  }

  /** Starts reading; null, with the file refused, unless just one evaluator takes a lone grid. */
  static @Nullable BareGrids open(Reading reading, boolean fromSpreadsheet) {
    List<Declaration> takers = new ArrayList<>();
    for (Evaluator evaluator : reading.binder.eligible()) {
      List<Field<?>> required = evaluator.declaration().required();
      if (required.size() == 1 && Grids.isGrid(required.get(0))) {
        takers.add(evaluator.declaration());
      }
    }
    if (takers.size() == 1) {
      return new BareGrids(reading, takers.get(0), fromSpreadsheet);
    }
    List<String> names = takers.stream().map(Declaration::name).toList();
    Message why = Text.FORMAT.get(names.isEmpty() ? "grids-unwanted" : "grids-whose", names);
    reading.stop(SourceFile.Status.REFUSED, why);
    return null;
  }

  static void read(TextWindow window, Reading reading, boolean fromSpreadsheet) throws IOException {
    BareGrids grids = open(reading, fromSpreadsheet);
    if (grids == null) {
      return;
    }
    try {
      while (window.at(window.position) != TextWindow.END) {
        int end = window.endOfLine(window.position);
        if (end == TextWindow.TOO_FAR) {
          grids.add("0".repeat(Grid.MAX_SIDE + 1), window.line);
          window.skipLine();
        } else {
          grids.add(window.text(window.position, end), window.line);
          window.nextLine(end);
        }
        window.discard();
      }
    } catch (IOException e) {
      grids.end(false);
      throw e;
    }
    grids.end(true);
  }

  /** Takes the next row. One without cells ends a grid. */
  void add(String row, long line) {
    String cells = cells(row);
    if (cells.isEmpty()) {
      endGrid();
      return;
    }
    String[] parts = row.replace("\"", "").split("[,;|\t]", Limits.COLUMNS);
    int from = 0;
    int to = parts.length;
    while (cells(parts[from]).isEmpty()) {
      from++;
    }
    while (cells(parts[to - 1]).isEmpty()) {
      to--;
    }
    if (height++ == 0) {
      firstLine = line;
      indent = from;
      mayHaveLostZeros = fromSpreadsheet;
    }
    for (int i = Math.min(from, indent); fault == null && i < to; i++) {
      boolean hole = cells(parts[i]).isEmpty() || i < indent;
      fault = hole ? Grids.badCell(height, "") : null;
    }
    boolean packed = to - from == 1 && parts[from].strip().equals(cells);
    mayHaveLostZeros &= packed && (cells.length() == 1 || cells.charAt(0) != '0');
    widest = Math.max(widest, cells.length());
    if (Math.max(height, widest) <= Grid.MAX_SIDE) {
      rows.add(cells);
    }
  }

  /** Ends the file. A grid that it broke off in may have lost rows, and is left out. */
  void end(boolean whole) {
    if (whole) {
      endGrid();
    }
    out.flush();
  }

  private void endGrid() {
    if (height == 0) {
      return;
    }
    String text = String.join("/", rows);
    GridSize size = reading.overrides.gridSize();
    Object value;
    if (Math.max(height, widest) > Grid.MAX_SIDE) {
      value = Grids.tooLarge(Math.max(height, widest));
    } else if (fault != null) {
      value = fault;
    } else if (mayHaveLostZeros) {
      value = Grids.readNumberRows(rows, field, size);
    } else {
      value = Grids.read(text, field);
    }
    Origin origin = new Origin(reading.name, firstLine);
    if (value instanceof Fault bad) {
      Message why = bad.explain(field.name(), text);
      out.reject(new Rejection(origin, "", field.name(), Messages.excerpt(text), why, ""));
    } else {
      @Nullable Object[] values = new Object[declaration.fieldCount()];
      values[0] = value;
      out.add(new Case(layout, origin, "", values, List.of()));
    }
    rows.clear();
    height = 0;
    widest = 0;
    fault = null;
  }

  private static String cells(String row) {
    StringBuilder cells = new StringBuilder();
    for (int i = 0; i < row.length(); i++) {
      char c = row.charAt(i);
      if (c >= ' ' && BETWEEN_CELLS.indexOf(c) < 0) {
        cells.append(c);
      }
    }
    return cells.toString();
  }
}
