package dev.docket.pens.view;

import static dev.docket.pens.view.PenDrawing.SIDE;

import dev.docket.core.Move;
import dev.docket.grid.Position;
import dev.docket.report.html.PathData;
import java.util.ArrayList;
import java.util.List;

/** Draws the moves of a short plan as arrows. The numbers in the pens serve every plan. */
final class Arrows {
  private static final int MOST = 6;
  private static final int CLEAR_OF_PEN = 14;
  private static final int HEAD = 8;

  /** How near two arrows may come. */
  private static final int GAP = 15;

  private Arrows() {}

  /** Returns the path of an arrow for each move; empty if they are many, or any two would meet. */
  static String of(List<Move> plan) {
    if (plan.size() > MOST) {
      return "";
    }
    PathData path = new PathData();
    List<Point> taken = new ArrayList<>();
    for (Move move : plan) {
      Curve curve = Curve.of(Point.of(move.from()), Point.of(move.to()));
      List<Point> points = curve.points();
      for (Point point : points) {
        if (taken.stream().anyMatch(other -> other.distanceTo(point) < GAP)) {
          return "";
        }
      }
      taken.addAll(points);
      curve.draw(path);
    }
    return path.toString();
  }

  /** A quadratic curve. It bows, so as not to run over the animals in its line. */
  private record Curve(Point from, Point via, Point to) {
    static Curve of(Point from, Point to) {
      double bow = Math.min(0.35, 0.9 * SIDE / from.distanceTo(to));
      Point middle = from.between(to, 0.5);
      return new Curve(
          from, new Point(middle.x + (to.y - from.y) * bow, middle.y - (to.x - from.x) * bow), to);
    }

    List<Point> points() {
      int steps = (int) (2 * from.distanceTo(to) / GAP);
      List<Point> points = new ArrayList<>();
      for (int step = 0; step <= steps; step++) {
        double share = (double) step / steps;
        points.add(from.between(via, share).between(via.between(to, share), share));
      }
      return points;
    }

    void draw(PathData path) {
      Point tail = from.towards(via, CLEAR_OF_PEN);
      Point tip = to.towards(via, CLEAR_OF_PEN);
      Point back = to.towards(via, CLEAR_OF_PEN + HEAD);
      double acrossX = (back.y - tip.y) / 2;
      double acrossY = (tip.x - back.x) / 2;
      path.move(tail.x, tail.y).curve(via.x, via.y, tip.x, tip.y);
      path.move(back.x + acrossX, back.y + acrossY).line(tip.x, tip.y);
      path.line(back.x - acrossX, back.y - acrossY);
    }
  }

  private record Point(double x, double y) {
    static Point of(Position pen) {
      return new Point(PenDrawing.middle(pen.column()), PenDrawing.middle(pen.row()));
    }

    double distanceTo(Point other) {
      return Math.sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
    }

    Point between(Point other, double share) {
      return new Point(x + (other.x - x) * share, y + (other.y - y) * share);
    }

    Point towards(Point other, double distance) {
      return between(other, distance / distanceTo(other));
    }
  }
}
