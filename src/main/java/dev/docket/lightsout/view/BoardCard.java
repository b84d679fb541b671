package dev.docket.lightsout.view;

import dev.docket.grid.DigitGrid;
import dev.docket.lightsout.rules.Puzzle;
import java.util.stream.Collectors;

/**
 * What the page shows of one puzzle.
 *
 * @param answer the taps if the puzzle is {@code solvable}; else the proof
 */
public record BoardCard(Puzzle puzzle, DigitGrid answer, boolean solvable, boolean proven) {
  /** Beyond this, cells are too small for a finger. */
  private static final int LONGEST_PLAYABLE_SIDE = 9;

  /** A board with more columns than this gets a whole row of the gallery. */
  private static final int MOST_COLUMNS_IN_A_CARD = 24;

  public BoardPicture picture() {
    return new BoardPicture(puzzle.board(), puzzle.rules().states());
  }

  public BoardPicture targetPicture() {
    return new BoardPicture(puzzle.solved().board(), puzzle.rules().states());
  }

  public boolean isVast() {
    return puzzle.board().columns() > MOST_COLUMNS_IN_A_CARD;
  }

  /** Returns the board's width on the page. */
  public int pixels() {
    int cell = (isVast() ? 640 : 320) / puzzle.rules().size().longestSide();
    return puzzle.board().columns() * Math.max(6, Math.min(42, cell));
  }

  public boolean hasAnswer() {
    return answer.sum() > 0;
  }

  public boolean isPlayable() {
    return solvable && hasAnswer() && puzzle.rules().size().longestSide() <= LONGEST_PLAYABLE_SIDE;
  }

  /** Returns the rules' steps for the page's script, as in {@code -1,0 0,1}. */
  public String steps() {
    return puzzle.rules().steps().stream()
        .map(step -> step.down() + "," + step.right())
        .collect(Collectors.joining(" "));
  }

  /** Returns the code of the sentence that explains the proof. */
  public String proofCode() {
    return puzzle.rules().states() > 2
        ? "proof-weights"
        : puzzle.target() == null ? "proof-about" : "proof-target";
  }
}
