package dev.docket.lightsout.rules;

import dev.docket.grid.DigitGrid;
import org.jspecify.annotations.Nullable;

/**
 * A board, the rules that it is played by, and the board to reach. Both grids have the rules' size
 * and holes.
 *
 * @param target null if every cell must reach 0
 */
public record Puzzle(Rules rules, DigitGrid board, @Nullable DigitGrid target) {
  public Puzzle {
    target = target != null && target.sum() == 0 ? null : target;
  }

  /** Tells whether it is the original game, whose aim is to turn every light off. */
  public boolean isClassic() {
    return target == null && rules.isClassic();
  }

  public Puzzle withBoard(DigitGrid other) {
    return new Puzzle(rules, other, target);
  }

  /** Returns the puzzle as it stands when it has been solved. */
  public Puzzle solved() {
    return withBoard(target == null ? rules.grid(cell -> 0) : target);
  }

  /** Returns how much the taps must add to each cell. */
  public DigitGrid shortfall() {
    DigitGrid aim = target;
    if (aim == null && rules.states() == 2) {
      return board;
    }
    return rules.grid(cell -> (aim == null ? 0 : aim.get(cell)) - board.get(cell));
  }

  /** Returns how many lights are on, in any state above 0. */
  public int lit() {
    return board.nonZero().count();
  }
}
