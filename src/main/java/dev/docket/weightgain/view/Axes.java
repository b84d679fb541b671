package dev.docket.weightgain.view;

import dev.docket.report.html.PathData;
import dev.docket.weightgain.Baseline;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Interval;
import dev.docket.weightgain.Standard;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Maps days and kilograms to the units of a drawing, whose origin is the top left of its plot.
 * Three units to a day keep whole numbers exact enough.
 */
public record Axes(int lowestKg, int highestKg, int height) {
  static final int PER_DAY = 3;

  public int width() {
    return x(Gestation.BEYOND_TERM);
  }

  public int x(int day) {
    return PER_DAY * day;
  }

  /** Returns where a gain stands; one that is off the scale stands at its edge. */
  public int y(double kg) {
    double inside = Math.max(lowestKg, Math.min(highestKg, kg));
    return (int) Math.round((highestKg - inside) * height / (highestKg - lowestKg));
  }

  /** Returns the area between the least and the most that a standard allows, day by day. */
  public String band(Standard standard, Baseline baseline) {
    PathData path = new PathData();
    List<double[]> upper = new ArrayList<>();
    Deque<double[]> lower = new ArrayDeque<>();
    for (int day = 0; day <= Gestation.BEYOND_TERM; day++) {
      Optional<Interval> range = standard.band(baseline, day);
      if (range.isPresent()) {
        upper.add(new double[] {x(day), y(range.get().max().toDouble())});
        lower.push(new double[] {x(day), y(range.get().min().toDouble())});
      } else if (!upper.isEmpty()) {
        upper.addAll(lower);
        outline(upper, path);
        upper.clear();
        lower.clear();
      }
    }
    return path.toString();
  }

  /** Draws a closed outline through as few of the points as keep it within a unit of them all. */
  private static void outline(List<double[]> points, PathData path) {
    path.move(points.get(0)[0], points.get(0)[1]);
    int from = 0;
    for (int to = 1; to < points.size(); to++) {
      if (to + 1 == points.size() || !isStraight(points.subList(from, to + 2))) {
        path.line(points.get(to)[0], points.get(to)[1]);
        from = to;
      }
    }
    path.then("z");
  }

  private static boolean isStraight(List<double[]> points) {
    double[] first = points.get(0);
    double[] last = points.get(points.size() - 1);
    double dx = last[0] - first[0];
    double dy = last[1] - first[1];
    for (double[] point : points) {
      double cross = (point[0] - first[0]) * dy - (point[1] - first[1]) * dx;
      if (cross * cross > dx * dx + dy * dy) {
        return false;
      }
    }
    return true;
  }
}
