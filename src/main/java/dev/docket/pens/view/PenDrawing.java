package dev.docket.pens.view;

import dev.docket.core.Move;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.pens.Axis;
import dev.docket.pens.Lines;
import dev.docket.pens.Reserve;
import dev.docket.report.html.PathData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The shapes of one layout, before its plan or after it, in units of which a pen has {@link #SIDE}.
 * A move's number stands in the pen that it empties and in the pen that it fills.
 */
public final class PenDrawing {
  public static final int SIDE = 40;

  /** No text is drawn smaller than this many pixels, which is 7 points on paper. */
  private static final double SMALLEST_TEXT = 9.4;

  /** What A4 and Letter both leave for a drawing, in pixels. */
  private static final int PAGE_WIDTH = 700;

  private static final int PAGE_HEIGHT = 800;
  private static final int HALF_PAGE = 340;

  /** The sizes of type, as in {@code view.css}. */
  private static final int USUAL_TYPE = 13;

  private static final int NAME_TYPE = 10;

  private static final int LONGEST_LABEL = 14;
  private static final int LONGEST_NAME = 7;

  /** A text, and the middle of the pen that it stands in. */
  public record Caption(int x, int y, String text) {}

  private final Reserve reserve;
  private final List<Move> plan;
  private final Grid standing;
  private final boolean isAfter;
  private final List<String> rowLabels;
  private final List<String> columnLabels;
  private int type = USUAL_TYPE;

  PenDrawing(Reserve reserve, List<Move> plan, Grid standing, boolean isAfter) {
    this.reserve = reserve;
    this.plan = plan;
    this.standing = standing;
    this.isAfter = isAfter;
    rowLabels = labels(reserve, Axis.ROW);
    columnLabels = labels(reserve, Axis.COLUMN);
    // A drawing that must shrink to fit a page gets larger type.
    while (pixels(width(), type) > PAGE_WIDTH || pixels(height(), type) > PAGE_HEIGHT) {
      type++;
    }
  }

  private static List<String> labels(Reserve reserve, Axis axis) {
    List<String> names =
        IntStream.range(0, reserve.lines(axis).size())
            .mapToObj(line -> reserve.labels().line(axis, line))
            .toList();
    return names.stream().map(ShortNames.of(names, LONGEST_LABEL)::get).toList();
  }

  public boolean isAfter() {
    return isAfter;
  }

  public Lines rows() {
    return reserve.rows();
  }

  public Lines columns() {
    return reserve.columns();
  }

  public String label(Axis axis, int line) {
    return (axis == Axis.ROW ? rowLabels : columnLabels).get(line);
  }

  /** Returns the size of its numbers and labels. */
  public int type() {
    return type;
  }

  /** Tells whether the columns' labels are too long to stand side by side. */
  public boolean slantsLabels() {
    return lengthOf(columnLabels) > SIDE;
  }

  /** Returns the width, with the labels on the left and the quotas on the right. */
  public int width() {
    return leftMargin() + columns().size() * SIDE + Math.max(5 * type, topMargin());
  }

  /** Returns the least width, in pixels, at which all its text can be read. */
  public int leastWidth() {
    return pixels(width(), showsNames() ? NAME_TYPE : type);
  }

  /** Tells whether its numbers fill their pens, as they are long or will be drawn small. */
  public boolean isCrowded() {
    return plan.size() > 99 || type > USUAL_TYPE;
  }

  /** Tells whether it needs more than half the width of a page. */
  public boolean isBroad() {
    return leastWidth() > HALF_PAGE;
  }

  public String viewBox() {
    return -leftMargin() + " " + -topMargin() + " " + width() + " " + height();
  }

  /**
   * Names need a larger drawing. Where two would not stand side by side, only the first has them.
   */
  private boolean showsNames() {
    return reserve.residents().areNamed()
        && !isCrowded()
        && pixels(width(), NAME_TYPE) <= (isAfter ? HALF_PAGE : PAGE_WIDTH)
        && pixels(height(), NAME_TYPE) <= PAGE_HEIGHT;
  }

  /** Returns a length in pixels, at the scale where the given type is just large enough. */
  private static int pixels(int length, int smallestType) {
    return (int) Math.ceil(length * SMALLEST_TEXT / smallestType);
  }

  private int height() {
    return topMargin() + rows().size() * SIDE + 3 * type;
  }

  private int leftMargin() {
    return 14 + lengthOf(rowLabels);
  }

  private int topMargin() {
    return type + 6 + (slantsLabels() ? lengthOf(columnLabels) * 3 / 4 : 0);
  }

  /** Estimates the length of the longest of some labels. */
  private int lengthOf(List<String> labels) {
    return labels.stream().mapToInt(String::length).max().orElse(0) * type * 8 / USUAL_TYPE;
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
    if (!showsNames()) {
      return List.of();
    }
    Map<Position, Position> cameFrom = new HashMap<>();
    if (isAfter) {
      plan.forEach(move -> cameFrom.put(move.to(), move.from()));
    }
    Map<Position, String> names = new LinkedHashMap<>();
    for (Position pen : standing.positions()) {
      names.put(pen, reserve.residents().nameAt(cameFrom.getOrDefault(pen, pen)));
    }
    Map<String, String> shown = ShortNames.of(List.copyOf(names.values()), LONGEST_NAME);
    return names.entrySet().stream()
        .map(each -> caption(each.getKey(), shown.getOrDefault(each.getValue(), "")))
        .toList();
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

  /** Returns the middle of a row or a column, which counts from 1. */
  static int middle(int line) {
    return line * SIDE - SIDE / 2;
  }
}
