package dev.docket.lightsout.view;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of the chart of taps against level order. Heights are in pixels. Widths are shares
 * of the chart, so that it fits a phone without shrinking its text.
 */
public final class LevelChart {
  public static final int TOP = 26;
  public static final int BASE = 186;
  public static final int HEIGHT = 210;

  private static final int PAPER_WIDTH = 620;
  private static final int PHONE_WIDTH = 260;
  private static final int WIDEST_STEP = 48;
  private static final int NARROWEST_STEP = 2;
  private static final int LEAST_SPIKE = 4;
  private static final int LETTER_WIDTH = 7;
  private static final int LONGEST_LABEL = 14;

  /**
   * One bar.
   *
   * @param taps null if the level cannot be solved
   * @param wrongPar the pack's claim; null unless it is wrong
   */
  public record Level(
      String name,
      String chapter,
      @Nullable Integer taps,
      boolean proven,
      @Nullable Integer wrongPar) {
    String fullName() {
      return chapter.isEmpty() ? name : name + " (" + chapter + ")";
    }
  }

  /** A level that needs far more taps than the solvable ones before and after it. */
  public record Spike(String name, int taps, int before, int after) {
    int rise() {
      return taps - Math.max(before, after);
    }
  }

  private final List<Level> levels;
  private final long tapsPerLine;
  private final long topTaps;
  private final int labelWidth;

  LevelChart(List<Level> levels) {
    this.levels = levels;
    long most = 1;
    int longest = 1;
    for (int i = 0; i < levels.size(); i++) {
      most = Math.max(most, Objects.requireNonNullElse(levels.get(i).taps, 0));
      most = Math.max(most, Objects.requireNonNullElse(levels.get(i).wrongPar, 0));
      longest = Math.max(longest, shortName(i).length());
    }
    tapsPerLine = roundStep(most / 5.0);
    topTaps = (most / tapsPerLine + 1) * tapsPerLine;
    labelWidth = (longest + 1) * LETTER_WIDTH;
  }

  /** Returns the first of 1, 2, 5, 10, 20, 50 and so on that is at least this number. */
  private static long roundStep(double least) {
    for (long power = 1; ; power *= 10) {
      for (int factor : new int[] {1, 2, 5}) {
        if (factor * power >= least) {
          return factor * power;
        }
      }
    }
  }

  public List<Level> levels() {
    return levels;
  }

  /** Returns the style that bounds the chart's width, and leaves room for the scale. */
  public String bounds() {
    int most = levels.size() * Math.max(WIDEST_STEP, labelWidth);
    return "--least:%spx;--most:%spx;--scale:%sch"
        .formatted(levels.size() * NARROWEST_STEP, most, Long.toString(topTaps).length() + 1);
  }

  /** Returns the share of the chart's width that this many levels take. */
  public String x(double count) {
    return Math.round(10_000 * count / levels.size()) / 100.0 + "%";
  }

  /** Returns the height on the page of a number of taps. */
  public long y(long taps) {
    return BASE - (BASE - TOP) * Math.max(0, taps) / topTaps;
  }

  /** Returns the numbers of taps at which a line is ruled. */
  public long[] ruledTaps() {
    return LongStream.rangeClosed(0, topTaps / tapsPerLine).map(i -> i * tapsPerLine).toArray();
  }

  /** Returns the label under a bar; empty where the labels would crowd. */
  public String label(int level) {
    return level % levelsPerLabel(PAPER_WIDTH) == 0 ? shortName(level) : "";
  }

  /** Tells whether a phone, which has room for fewer labels, keeps this one. */
  public boolean labelFitsPhone(int level) {
    long step = levelsPerLabel(PAPER_WIDTH);
    return level / step % (long) Math.ceil((double) levelsPerLabel(PHONE_WIDTH) / step) == 0;
  }

  private long levelsPerLabel(int width) {
    return roundStep((double) labelWidth * levels.size() / width);
  }

  /** Returns the sharpest of the levels that need at least twice the taps of both neighbours. */
  public Optional<Spike> spike() {
    List<Level> solvable = levels.stream().filter(level -> level.taps != null).toList();
    int[] taps = solvable.stream().mapToInt(level -> Objects.requireNonNull(level.taps)).toArray();
    return IntStream.range(1, taps.length - 1)
        .filter(i -> solvable.get(i).proven)
        .mapToObj(i -> new Spike(solvable.get(i).fullName(), taps[i], taps[i - 1], taps[i + 1]))
        .filter(spike -> spike.rise() >= LEAST_SPIKE && 2 * spike.rise() >= spike.taps)
        .max(Comparator.comparingInt(Spike::rise));
  }

  /** Keeps the end of a name, which is where a level's number stands. */
  private String shortName(int level) {
    String name = levels.get(level).name;
    int extra = name.codePointCount(0, name.length()) - LONGEST_LABEL;
    return extra <= 0 ? name : "…" + name.substring(name.offsetByCodePoints(0, extra + 1));
  }

  public boolean startsChapter(int level) {
    return !levels.get(level).chapter.equals(level == 0 ? "" : levels.get(level - 1).chapter);
  }

  /** Returns how many levels the chapter that starts here has. */
  public int chapterLength(int first) {
    int end = first + 1;
    while (end < levels.size() && !startsChapter(end)) {
      end++;
    }
    return end - first;
  }
}
