package dev.docket.classic;

import dev.docket.grid.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** How many taps scramble a drawn board: between two percentages of its cells. */
enum Level {
  EASY("f", 5, 20),
  MEDIUM("m", 25, 50),
  HARD("d", 55, 85);

  private final String key;
  private final int least;
  private final int most;

  Level(String key, int least, int most) {
    this.key = key;
    this.least = least;
    this.most = most;
  }

  static Optional<Level> ofKey(String key) {
    return Arrays.stream(values()).filter(level -> level.key.equals(key)).findFirst();
  }

  /** Draws the taps that scramble a dark board. A cell may be drawn more than once. */
  List<Position> drawTaps(int rows, int columns, int seed) {
    GlibcRandom random = new GlibcRandom(seed);
    int cells = rows * columns;
    int count = random.between(cells * least / 100, cells * most / 100);
    List<Position> taps = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int row = random.between(1, rows);
      taps.add(new Position(row, random.between(1, columns)));
    }
    return taps;
  }
}
