package dev.docket.weightgain.view;

import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Rating;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The visits of one BMI class, as gain against week. It keeps the first few as points and counts
 * all in fixed bins, so that it takes the same room for any run and merges by addition.
 */
final class GainDistribution {
  /** Past this many, points hide one another and the panel shows density. */
  static final int MOST_POINTS = 400;

  static final int WEEKS = 43;

  /** The column, after the weeks, of the visits that have no gestational age. */
  static final int UNDATED = WEEKS;

  static final int LOWEST_KG = -10;
  static final int HIGHEST_KG = 30;

  /** A visit; {@code day} may be {@link Gestation#UNKNOWN}. */
  record Point(int day, double kg, Rating rating) {}

  private final long[] bins = new long[(WEEKS + 1) * (HIGHEST_KG - LOWEST_KG)];
  private final List<Point> points = new ArrayList<>();
  private long count;
  private long offScale;

  void add(int day, double kg, Rating rating) {
    int column = day == Gestation.UNKNOWN ? UNDATED : day / 7;
    int level = (int) Math.max(LOWEST_KG, Math.min(HIGHEST_KG - 1, Math.floor(kg)));
    bins[index(column, level)]++;
    offScale += kg < LOWEST_KG || kg > HIGHEST_KG ? 1 : 0;
    if (++count <= MOST_POINTS) {
      points.add(new Point(day, kg, rating));
    }
  }

  void merge(GainDistribution next) {
    for (int i = 0; i < bins.length; i++) {
      bins[i] += next.bins[i];
    }
    offScale += next.offScale;
    count += next.count;
    if (!isDense()) {
      points.addAll(next.points);
    }
  }

  boolean isDense() {
    return count > MOST_POINTS;
  }

  /** Returns every visit, unless the cloud {@link #isDense}. */
  List<Point> points() {
    return points;
  }

  /** Returns how many visits in a column gained from {@code kg} to under {@code kg + 1}. */
  long bin(int column, int kg) {
    return bins[index(column, kg)];
  }

  long fullestBin() {
    return Arrays.stream(bins).max().orElse(0);
  }

  long undated() {
    return IntStream.range(LOWEST_KG, HIGHEST_KG).mapToLong(kg -> bin(UNDATED, kg)).sum();
  }

  long count() {
    return count;
  }

  /** Returns how many visits were moved to the top or the bottom edge. */
  long offScale() {
    return offScale;
  }

  private static int index(int column, int kg) {
    return column * (HIGHEST_KG - LOWEST_KG) + kg - LOWEST_KG;
  }
}
