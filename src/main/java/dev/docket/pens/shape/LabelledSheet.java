package dev.docket.pens.shape;

import static dev.docket.messages.Bundles.PEN_SHAPES;
import static dev.docket.pens.PenLayoutEvaluator.PENS;

import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Question;
import dev.docket.core.Records;
import dev.docket.grid.Grid;
import dev.docket.input.bind.Binder;
import dev.docket.input.shape.RecordMaker;
import dev.docket.input.shape.Shape;
import dev.docket.input.shape.TableHead;
import dev.docket.input.shape.TableRow;
import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A sheet that is one reserve, or one duty roster: names down the side and across the top, and a
 * mark where an animal stands.
 */
public final class LabelledSheet implements Shape {
  /** The longest side, and some lines for titles, totals and quotas. */
  private static final int MOST_LINES = Grid.MAX_SIDE + 50;

  private final Binder binder;
  private final Rounds rounds;
  private final List<SheetFrame.Row> rows = new ArrayList<>();

  /** One copy of each text, as a large sheet has millions of cells and few different marks. */
  private final Map<String, String> texts = new HashMap<>();

  private @Nullable TableRow firstRow;

  public LabelledSheet(Binder binder, Rounds rounds) {
    this.rounds = rounds;
    this.binder = binder;
  }

  @Override
  public String name() {
    return "labelled-sheet";
  }

  @Override
  public @Nullable RecordMaker claim(TableHead head) {
    return null;
  }

  @Override
  public @Nullable RecordMaker claimWithoutHeader(List<String[]> firstRows) {
    if (ReserveRecord.evaluator(binder).isEmpty()) {
      return null;
    }
    SheetFrame frame = frameOf(firstRows);
    SheetMarks marks = new SheetMarks(frame, binder.rules());
    if (!isConvincing(frame, marks)) {
      return null;
    }
    return new RecordMaker() {
      @Override
      public void read(TableRow row, Records out) {
        firstRow = firstRow == null ? row : firstRow;
        if (rows.size() <= MOST_LINES) {
          rows.add(trimmed(row.cells(), row.spans(), row.origin(), texts));
        }
      }

      @Override
      public List<Question> questions(List<String[]> first) {
        return new SheetMarks(frameOf(first), binder.rules()).questions();
      }

      @Override
      public List<Message> remarks() {
        return marks.crossIsClosed() ? List.of(PEN_SHAPES.get("cross-is-closed")) : List.of();
      }
    };
  }

  private SheetFrame frameOf(List<String[]> firstRows) {
    List<SheetFrame.Row> sample = new ArrayList<>();
    for (String[] cells : firstRows) {
      sample.add(trimmed(cells, Map.of(), new Origin("", sample.size() + 1), new HashMap<>()));
    }
    return new SheetFrame(binder, sample);
  }

  /** Any table with unknown headers comes here, and one that is no such sheet must be refused. */
  private boolean isConvincing(SheetFrame frame, SheetMarks marks) {
    if (frame.hasQuotas()) {
      return !frame.rows().isEmpty() && !frame.columns().isEmpty();
    } else if (frame.rows().size() < 2 || frame.columns().size() < 2 || frame.namesAField()) {
      return false;
    }
    boolean asked = binder.rules().evaluator().isPresent();
    if (!asked && frame.hasFieldInCorner()) {
      return false;
    } else if (marks.areWords() && marks.hasEmptyCells() && (asked || frame.hasEmptyCorner())) {
      return true;
    }
    return marks.areMostlyKnown() && (asked || frame.hasEmptyCorner() || marks.hasEmptyCells());
  }

  private static SheetFrame.Row trimmed(
      String[] cells, Map<Integer, Integer> spans, Origin origin, Map<String, String> copies) {
    String[] trimmed = new String[cells.length];
    for (int i = 0; i < cells.length; i++) {
      trimmed[i] = copies.computeIfAbsent(cells[i], CellText::trim);
    }
    return new SheetFrame.Row(origin, trimmed, spans);
  }

  @Override
  public boolean joinsRows() {
    return true;
  }

  @Override
  public void end(boolean whole, Records out) {
    if (firstRow == null) {
      return;
    }
    SheetFrame frame = new SheetFrame(binder, rows);
    Origin origin = frame.origin();
    ReserveRecord record = new ReserveRecord("", origin);
    frame.otherRows().forEach(row -> out.skip(row.origin(), PEN_SHAPES.get("not-pens")));
    try {
      if (!whole) {
        throw new PlacementFault(origin, "", "", "rows-missing");
      } else if (rows.size() > MOST_LINES
          || Math.max(frame.rows().size(), frame.columns().size()) > Grid.MAX_SIDE) {
        throw new PlacementFault(origin, PENS.name(), "", "sheet-too-large", (long) Grid.MAX_SIDE);
      }
      fill(record, frame);
      record.perRow = frame.rowQuotas();
      record.perColumn = frame.columnQuotas();
    } catch (PlacementFault fault) {
      record.fault = fault;
    }
    record.others.put("reserve", record.name());
    record.give(binder, rounds, Map.of(), firstRow, out);
  }

  private void fill(ReserveRecord record, SheetFrame frame) throws PlacementFault {
    SheetMarks marks = new SheetMarks(frame, binder.rules());
    char[][] pens = new char[frame.rows().size()][frame.columns().size()];
    List<String> names = new ArrayList<>();
    for (int row = 0; row < pens.length; row++) {
      for (int column = 0; column < pens[row].length; column++) {
        String cell = frame.cell(row, column);
        pens[row][column] = marks.read(cell);
        if (pens[row][column] == SheetMarks.UNKNOWN) {
          Origin origin = frame.rows().get(row).origin();
          String top = frame.columnNames().get(column);
          throw new PlacementFault(
              origin, PENS.name(), cell, "unknown-mark", frame.rowNames().get(row), top);
        } else if (pens[row][column] == '1' && marks.areNames()) {
          names.add(cell);
        }
      }
    }
    record.pens = pens;
    record.animals = names;
    // Rows that are named 1, 2, 3 are better called "row 1", or C1 under lettered columns.
    record.rowNames = unlessNumbered(frame.rowNames());
    record.columnNames = unlessNumbered(frame.columnNames());
  }

  private static List<String> unlessNumbered(List<String> names) {
    for (int i = 0; i < names.size(); i++) {
      if (!names.get(i).equals(Integer.toString(i + 1))) {
        return names;
      }
    }
    return List.of();
  }
}
