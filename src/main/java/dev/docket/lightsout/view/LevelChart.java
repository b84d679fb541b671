package dev.docket.lightsout.view;

import dev.docket.core.Messages;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The geometry of the chart of taps against level order, in pixels. */
public final class LevelChart {
  public static final int LEFT = 36;
  public static final int TOP = 26;
  public static final int BASE = 186;
  public static final int HEIGHT = 210;

  private static final int USUAL_WIDTH = 1040;
  private static final int WIDEST_STEP = 48;
  private static final int NARROWEST_STEP = 4;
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
      @Nullable Integer wrongPar) {}

  private final List<Level> levels;
  private final int step;
  private final int tapsPerLine;
  private final int topTaps;
  private final int levelsPerLabel;

  LevelChart(List<Level> levels) {
    this.levels = levels;
    step = Math.max(NARROWEST_STEP, Math.min(WIDEST_STEP, USUAL_WIDTH / levels.size()));
    int most = 1;
    int longest = 1;
    for (int i = 0; i < levels.size(); i++) {
      most = Math.max(most, Objects.requireNonNullElse(levels.get(i).taps, 0));
      longest = Math.max(longest, shortName(i).length());
    }
    tapsPerLine = roundStep((most + 4) / 5);
    topTaps = (most / tapsPerLine + 1) * tapsPerLine;
    levelsPerLabel = roundStep(((longest + 1) * LETTER_WIDTH + step - 1) / step);
  }

  /** Returns the first of 1, 2, 5, 10, 20, 50 and so on that is at least this number. */
  private static int roundStep(int least) {
    for (int power = 1; ; power *= 10) {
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

  public int width() {
    return left(levels.size()) + LEFT;
  }

  /** Returns where a level's place starts. */
  public int left(int level) {
    return LEFT + level * step;
  }

  public int middle(int level) {
    return left(level) + step / 2;
  }

  public int barWidth() {
    return step - 2 * Math.max(1, step / 8) + (step < 8 ? 1 : 0);
  }

  /** Returns the height on the page of a number of taps. One off the scale is put at its end. */
  public int y(int taps) {
    return BASE - (int) ((long) (BASE - TOP) * Math.max(0, Math.min(taps, topTaps)) / topTaps);
  }

  /** Returns the numbers of taps at which a line is ruled. */
  public List<Integer> ruledTaps() {
    return IntStream.rangeClosed(0, topTaps / tapsPerLine)
        .map(i -> i * tapsPerLine)
        .boxed()
        .toList();
  }

  /** Returns the label under a bar; empty where the labels would crowd. */
  public String label(int level) {
    return level % levelsPerLabel == 0 ? shortName(level) : "";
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

  /** Returns as much of the title of the chapter that starts here as fits above its bars. */
  public String chapterLabel(int first) {
    int end = first + 1;
    while (end < levels.size() && !startsChapter(end)) {
      end++;
    }
    int letters = (end - first) * step / LETTER_WIDTH - 1;
    return letters < 2 ? "" : Messages.excerpt(levels.get(first).chapter, letters);
  }
}
