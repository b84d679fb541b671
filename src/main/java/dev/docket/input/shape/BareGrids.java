package dev.docket.input.shape;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Case;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Layout;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.grid.Grid;
import dev.docket.input.bind.Binder;
import dev.docket.input.rows.Limits;
import dev.docket.input.value.GridSize;
import dev.docket.input.value.Grids;
import dev.docket.input.value.ValueFault;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads a text or a sheet that has only grids, with blank rows between them. */
public final class BareGrids {
  private static final Pattern NOT_CELLS = Pattern.compile("[\\x00-\\x20,;|\"\u00A0]");
  private static final String CELLS = "01xX#.";
  private static final String HIGHER_DIGITS = "23456789";

  private final Declaration declaration;
  private final Field<?> field;
  private final Layout layout;
  private final @Nullable GridSize size;
  private final boolean fromSpreadsheet;
  private final Records out;
  private final List<String> rows = new ArrayList<>();
  private Origin origin = new Origin("", 0);
  private int height;
  private int widest;
  private int indent;

  /** Whether the rows may be numbers that a spreadsheet has taken leading zeros from. */
  private boolean mayHaveLostZeros;

  /** Whether the grids so far have only X and dots, so that an X is a cell that is on. */
  private boolean onlyCrosses = true;

  private @Nullable ValueFault fault;

  /** Starts to read, for a job that has no {@link #refusal}. */
  public BareGrids(Binder binder, boolean fromSpreadsheet, Records out) {
    this.declaration = takers(binder).get(0);
    this.field = declaration.required().get(0);
    this.layout = new Layout(declaration);
    this.size = binder.rules().gridSize();
    this.fromSpreadsheet = fromSpreadsheet;
    this.out = out;
  }

  /** Tells whether a file that starts with these lines is grids, though some may be damaged. */
  public static boolean recognises(List<String> lines, Binder binder) {
    // Other digits are cells only if the job asks for such grids, or any table of numbers would do.
    List<Declaration> takers = takers(binder);
    boolean anyDigit =
        takers.size() == 1
            && !(Grids.read(HIGHER_DIGITS, takers.get(0).required().get(0)) instanceof ValueFault);
    int lead = 0;
    for (String line : lines) {
      String cells = cells(Grids.withoutAnswer(line));
      if (!cells.isEmpty()) {
        lead += StringUtils.containsOnly(cells, anyDigit ? CELLS + HIGHER_DIGITS : CELLS) ? 1 : -2;
      }
    }
    return lead > 0;
  }

  /** Returns why a job cannot read bare grids; null if just one evaluator takes a lone grid. */
  public static @Nullable Message refusal(Binder binder) {
    List<String> names = takers(binder).stream().map(Declaration::name).toList();
    String code = names.isEmpty() ? "grids-unwanted" : "grids-whose";
    return names.size() == 1 ? null : INPUT.get(code, names);
  }

  private static List<Declaration> takers(Binder binder) {
    List<Declaration> takers = new ArrayList<>();
    for (Evaluator evaluator : binder.eligible()) {
      List<Field<?>> required = evaluator.declaration().required();
      if (required.size() == 1 && Grids.isGrid(required.get(0))) {
        takers.add(evaluator.declaration());
      }
    }
    return takers;
  }

  /** Takes the next line. One without cells, or a gap in the lines' numbers, ends a grid. */
  public void add(String line, Origin place) {
    String row = Grids.withoutAnswer(line);
    String cells = cells(row);
    if (cells.isEmpty() || place.line() > origin.line() + height) {
      endGrid();
    }
    if (cells.isEmpty()) {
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
      origin = place;
      indent = from;
      mayHaveLostZeros = fromSpreadsheet;
    }
    for (int i = Math.min(from, indent); fault == null && i < to; i++) {
      boolean hole = cells(parts[i]).isEmpty() || i < indent;
      fault = hole ? Grids.badCell(height, "") : null;
    }
    boolean packed = to - from == 1 && parts[from].strip().equals(cells);
    mayHaveLostZeros &=
        packed
            && StringUtils.containsNone(cells, "#.")
            && (cells.length() == 1 || cells.charAt(0) != '0');
    widest = Math.max(widest, cells.length());
    if (Math.max(height, widest) <= Grid.MAX_SIDE) {
      rows.add(cells);
    }
  }

  /** Ends the file. A grid that it broke off in may have lost rows, and is left out. */
  public void end(boolean whole) {
    if (whole) {
      endGrid();
    }
  }

  private void endGrid() {
    if (height == 0) {
      return;
    }
    String text = String.join("/", rows);
    boolean isOwn = field.reader().isPresent();
    onlyCrosses &= StringUtils.containsOnly(text, "xX./");
    Object value;
    if (Math.max(height, widest) > Grid.MAX_SIDE) {
      value = Grids.tooLarge(Math.max(height, widest));
    } else if (fault != null) {
      value = fault;
    } else if (isOwn
        && size != null
        && text.length() == size.rows() * size.columns()
        && height == 1) {
      value = Grids.read(Grids.cut(text, size), field);
    } else if (isOwn && Grids.mayBeSquare(text)) {
      value = Grids.unsizedRun();
    } else if (isOwn && onlyCrosses) {
      value = Grids.read(text.replaceAll("[xX]", "#"), field);
    } else if (mayHaveLostZeros) {
      value = Grids.readNumberRows(rows, field, size);
    } else {
      value = Grids.read(text, field);
    }
    if (value instanceof ValueFault bad) {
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
    return NOT_CELLS.matcher(row).replaceAll("");
  }
}
