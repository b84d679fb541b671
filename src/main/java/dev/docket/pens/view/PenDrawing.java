package dev.docket.pens.view;

import dev.docket.core.Move;
import dev.docket.grid.Position;
import dev.docket.pens.Assessment;
import dev.docket.pens.Lines;
import dev.docket.pens.Reserve;
import dev.docket.report.html.PathData;
import java.util.List;

/** The shapes of one layout, in units of which a pen has {@link #SIDE}. */
public final class PenDrawing {
  public static final int SIDE = 40;

  private static final int CLEAR_OF_ANIMAL = 13;
  private static final int SHORT_OF_TARGET = 7;
  private static final int HEAD = 10;

  private final Reserve reserve;

  /** Four coordinates for each move, packed because thousands of drawings may wait at once. */
  private final byte[] plan;

  PenDrawing(Assessment found) {
    reserve = found.reserve();
    plan = new byte[4 * found.plan().size()];
    int at = 0;
    for (Move move : found.plan()) {
      for (Position end : List.of(move.from(), move.to())) {
        plan[at++] = (byte) end.row();
        plan[at++] = (byte) end.column();
      }
    }
  }

  public Lines rows() {
    return reserve.rows();
  }

  public Lines columns() {
    return reserve.columns();
  }

  public int moves() {
    return plan.length / 4;
  }

  public String fences() {
    return PathData.lattice(rows().size(), columns().size(), SIDE);
  }

  public String animals() {
    return PathData.stamps(reserve.animals(), SIDE, "h0");
  }

  public String closed() {
    return PathData.stamps(reserve.closed(), SIDE, "m-9-9l18 18m0-18l-18 18");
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

  /** Returns the animals that the plan moves. */
  public String movers() {
    PathData path = new PathData();
    for (int at = 0; at < plan.length; at += 4) {
      path.move(middle(at + 1), middle(at)).then("h0");
    }
    return path.toString();
  }

  /** Returns an arrow for each move. It bows, so as not to run over the animals in its line. */
  public String arrows() {
    PathData path = new PathData();
    for (int at = 0; at < plan.length; at += 4) {
      Spot from = new Spot(middle(at + 1), middle(at));
      Spot to = new Spot(middle(at + 3), middle(at + 2));
      double bow = Math.min(0.25, 0.9 * SIDE / from.distanceTo(to));
      Spot via =
          new Spot(
              (from.x + to.x) / 2 + (to.y - from.y) * bow,
              (from.y + to.y) / 2 - (to.x - from.x) * bow);
      Spot tail = from.towards(via, CLEAR_OF_ANIMAL);
      Spot tip = to.towards(via, SHORT_OF_TARGET);
      Spot back = to.towards(via, SHORT_OF_TARGET + HEAD);
      double acrossX = (back.y - tip.y) / 2;
      double acrossY = (tip.x - back.x) / 2;
      path.move(tail.x, tail.y).curve(via.x, via.y, tip.x, tip.y);
      path.move(back.x + acrossX, back.y + acrossY).line(tip.x, tip.y);
      path.line(back.x - acrossX, back.y - acrossY);
    }
    return path.toString();
  }

  private double middle(int at) {
    return (plan[at] - 0.5) * SIDE;
  }

  private record Spot(double x, double y) {
    double distanceTo(Spot other) {
      return Math.sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
    }

    Spot towards(Spot other, double distance) {
      double share = distance / distanceTo(other);
      return new Spot(x + (other.x - x) * share, y + (other.y - y) * share);
    }
  }
}
