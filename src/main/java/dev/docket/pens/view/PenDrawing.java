package dev.docket.pens.view;

import dev.docket.core.Messages;
import dev.docket.core.Move;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.pens.Axis;
import dev.docket.pens.Lines;
import dev.docket.pens.Reserve;
import dev.docket.report.Cells;
import dev.docket.report.html.PathData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The shapes of one layout, before its plan or after it, in units of which a pen has {@link #SIDE}.
 * A move's number stands in the pen that it empties and in the pen that it fills.
 */
public record PenDrawing(Reserve reserve, List<Move> plan, Grid standing, boolean isAfter) {
  public static final int SIDE = 40;

  private static final int LETTER_WIDTH = 8;
  private static final int LONGEST_LABEL = 18;
  private static final int LONGEST_UPRIGHT_LABEL = 4;
  private static final int LONGEST_NAME = 9;

  /** With more columns than this, the animals' names would be too small to read. */
  private static final int MOST_COLUMNS_WITH_NAMES = 16;

  /** The widest drawing that is easy to read at half a page's width. */
  private static final int HALF_PAGE = 420;

  /** The same for a crowded drawing, whose type is larger. */
  private static final int CROWDED_HALF_PAGE = 580;

  /** A text, and the middle of the pen that it stands in. */
  public record Caption(int x, int y, String text) {}

  public Lines rows() {
    return reserve.rows();
  }

  public Lines columns() {
    return reserve.columns();
  }

  public String label(Axis axis, int line) {
    return fitted(reserve.labels().line(axis, line), LONGEST_LABEL);
  }

  /** Tells whether the columns' labels are too long to stand side by side. */
  public boolean slantsLabels() {
    return longestLabel(Axis.COLUMN) > LONGEST_UPRIGHT_LABEL;
  }

  /** Returns the width, with the labels on the left and the quotas on the right. */
  public int width() {
    return leftMargin() + columns().size() * SIDE + Math.max(64, topMargin());
  }

  /** Tells whether its numbers fill their pens, as they are long or will be drawn small. */
  public boolean isCrowded() {
    return plan.size() > 99 || (width() > HALF_PAGE && !reserve.hasNames());
  }

  /** Tells whether it needs the whole width of a page. */
  public boolean isBroad() {
    return width() > (reserve.hasNames() ? HALF_PAGE : CROWDED_HALF_PAGE);
  }

  public String viewBox() {
    int height = topMargin() + rows().size() * SIDE + 40;
    return -leftMargin() + " " + -topMargin() + " " + width() + " " + height;
  }

  private int leftMargin() {
    return 14 + LETTER_WIDTH * longestLabel(Axis.ROW);
  }

  private int topMargin() {
    return slantsLabels() ? 16 + LETTER_WIDTH * longestLabel(Axis.COLUMN) * 3 / 4 : 22;
  }

  private int longestLabel(Axis axis) {
    int longest = 0;
    for (int line = 0; line < reserve.lines(axis).size(); line++) {
      longest = Math.max(longest, label(axis, line).length());
    }
    return longest;
  }

  public String fences() {
    return PathData.lattice(rows().size(), columns().size(), SIDE);
  }

  public String animals() {
    return PathData.stamps(standing, SIDE, "h0");
  }

  public String closed() {
    return PathData.stamps(reserve.closed(), SIDE, "m-9-9l18 18m0-18l-18 18");
  }

  public String pinned() {
    return PathData.stamps(reserve.pinned(), SIDE, "m-11-11h22v22h-22z");
  }

  /** Returns the rows and columns that are over their quota (1), or under it (-1). */
  public String offQuota(int sign) {
    PathData path = new PathData();
    for (int row = 0; row < rows().size(); row++) {
      if (Integer.signum(rows().surplus(row)) == sign) {
        path.box(0, row * SIDE, columns().size() * SIDE, SIDE);
      }
    }
    for (int column = 0; column < columns().size(); column++) {
      if (Integer.signum(columns().surplus(column)) == sign) {
        path.box(column * SIDE, 0, SIDE, rows().size() * SIDE);
      }
    }
    return path.toString();
  }

  /** Returns the animals that the plan moves, each with the number of its move. */
  public List<Caption> movers() {
    return numbered(isAfter ? Move::to : Move::from);
  }

  /** Returns the pens that the plan fills, each with the number of its move. */
  public List<Caption> destinations() {
    return numbered(Move::to);
  }

  public String arrows() {
    return Arrows.of(plan);
  }

  /** Returns a dot in the pen of each caption, which a style widens into a disc. */
  public static String dots(List<Caption> captions) {
    PathData path = new PathData();
    captions.forEach(caption -> path.move(caption.x(), caption.y()).then("h0"));
    return path.toString();
  }

  /** Returns the animals' names, if they have any and there is room. */
  public List<Caption> names() {
    List<Caption> names = new ArrayList<>();
    if (reserve.residents().areNamed()
        && columns().size() <= MOST_COLUMNS_WITH_NAMES
        && !isCrowded()) {
      Map<Position, Position> cameFrom = new HashMap<>();
      plan.forEach(move -> cameFrom.put(move.to(), move.from()));
      for (Position pen : standing.positions()) {
        String name = reserve.residents().nameAt(cameFrom.getOrDefault(pen, pen));
        names.add(caption(pen, fitted(name, LONGEST_NAME)));
      }
    }
    return names;
  }

  private List<Caption> numbered(Function<Move, Position> end) {
    List<Caption> numbers = new ArrayList<>();
    for (Move move : plan) {
      numbers.add(caption(end.apply(move), Integer.toString(numbers.size() + 1)));
    }
    return numbers;
  }

  private static Caption caption(Position pen, String text) {
    return new Caption(middle(pen.column()), middle(pen.row()), text);
  }

  private static String fitted(String text, int most) {
    return Cells.printable(text.length() <= most ? text : Messages.excerpt(text, most - 1));
  }

  /** Returns the middle of a row or a column, which counts from 1. */
  static int middle(int line) {
    return line * SIDE - SIDE / 2;
  }
}
