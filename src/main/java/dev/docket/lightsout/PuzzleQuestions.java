package dev.docket.lightsout;

import dev.docket.core.Sample;
import java.util.Objects;
import java.util.stream.Stream;

/** Says which of a table's unused columns could change a board's size, rules or target. */
final class PuzzleQuestions {
  private PuzzleQuestions() {}

  static void examine(Sample sample) {
    sample.lookFor(PuzzleFields.STATES, states -> false, PuzzleFields.STATES);
    sample.lookFor(PuzzleFields.NEIGHBOURS, neighbours -> false, PuzzleFields.NEIGHBOURS);
    sample.lookFor(PuzzleFields.WRAP, wrap -> false, PuzzleFields.WRAP);
    sample.lookFor(PuzzleFields.TARGET, grid -> fitsABoard(grid, sample), PuzzleFields.TARGET);
    if (!sample.has(PuzzleFields.SIZE) && boards(sample).anyMatch(PuzzleQuestions::isFlat)) {
      sample.lookFor(PuzzleFields.SIZE, size -> false, PuzzleFields.SIZE);
    }
  }

  /** A number such as 12 is a row of digits too, so only a grid of over three cells is telling. */
  private static boolean fitsABoard(WrittenGrid grid, Sample sample) {
    return grid.cells() > 3
        && boards(sample)
            .anyMatch(board -> board.cells() == grid.cells() && isFlat(board) == isFlat(grid));
  }

  /** Tells whether a grid's text leaves its size unsaid. */
  private static boolean isFlat(WrittenGrid grid) {
    return grid.rows() == null || grid.rows().rows() == 1;
  }

  private static Stream<WrittenGrid> boards(Sample sample) {
    return sample.cases().stream()
        .map(row -> row.find(PuzzleFields.BOARD))
        .filter(Objects::nonNull);
  }
}
