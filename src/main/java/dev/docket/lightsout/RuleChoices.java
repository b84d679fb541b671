package dev.docket.lightsout;

import dev.docket.core.Field;
import dev.docket.core.Messages;
import dev.docket.core.Options;
import dev.docket.core.SetupException;
import dev.docket.core.UnreadableValueException;
import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.grid.GridFormatException;
import dev.docket.lightsout.modular.ModularSolver;
import dev.docket.lightsout.rules.Neighbours;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.Size;
import org.jspecify.annotations.Nullable;

/**
 * The four choices that make a variant of the game, before they meet a board. The options give one
 * set, and a case's fields may replace any of them.
 *
 * @param target null if every cell must reach 0
 */
public record RuleChoices(
    int states, Neighbours neighbours, boolean wrap, @Nullable WrittenGrid target) {
  /**
   * Reads the options.
   *
   * @throws SetupException if one is wrong
   */
  public static RuleChoices of(Options options) {
    try {
      RuleChoices choices =
          new RuleChoices(
              options.integer(LightsOutEvaluator.STATES),
              PuzzleFields.neighbours(options.text(LightsOutEvaluator.NEIGHBOURS)),
              options.flag(LightsOutEvaluator.WRAP),
              target(options));
      choices.checkTap();
      return choices;
    } catch (UnreadableValueException e) {
      throw new SetupException(e.reason());
    } catch (MisfitException e) {
      throw new SetupException(e.reason());
    }
  }

  private static @Nullable WrittenGrid target(Options options) {
    String text =
        options.has(LightsOutEvaluator.TARGET) ? options.text(LightsOutEvaluator.TARGET) : "";
    try {
      return text.isEmpty() ? null : WrittenGrid.parse(text);
    } catch (GridFormatException e) {
      throw new SetupException(LightsOutMessages.get("target-option", Messages.excerpt(text)));
    }
  }

  /**
   * Returns a solved puzzle of this size, from which the generator starts. The target's holes are
   * the board's.
   *
   * @throws SetupException if the choices do not suit the size
   */
  public Puzzle solvedPuzzle(Size size) {
    try {
      DigitGrid aim = targetOf(size);
      return puzzle(aim == null ? DigitGrid.of(Grid.empty(size.rows(), size.columns())) : aim);
    } catch (MisfitException e) {
      throw new SetupException(e.reason());
    }
  }

  /** Returns the puzzle that a board is under these choices. */
  Puzzle puzzle(DigitGrid board) throws MisfitException {
    checkTap();
    Rules rules = new Rules(Size.of(board), states, neighbours, wrap, board.holes());
    DigitGrid aim = targetOf(rules.size());
    if (aim != null) {
      checkCells(PuzzleFields.TARGET, aim, rules);
    }
    checkCells(PuzzleFields.BOARD, board, rules);
    if (!Solver.handles(rules)) {
      throw new MisfitException(
          PuzzleFields.BOARD,
          board,
          "too-large-for-rules",
          rules.size().toString(),
          (long) ModularSolver.MOST_CELLS);
    }
    return new Puzzle(rules, board, aim == null ? null : rules.grid(aim::get));
  }

  private void checkTap() throws MisfitException {
    if (states < Rules.FEWEST_STATES || states > Rules.MOST_STATES) {
      throw new MisfitException(
          PuzzleFields.STATES,
          states,
          "bad-states",
          states,
          Rules.FEWEST_STATES,
          Rules.MOST_STATES);
    } else if (!neighbours.isPlayable()) {
      String mask = Messages.excerpt(neighbours.name());
      throw new MisfitException(
          PuzzleFields.NEIGHBOURS, mask, "bad-mask", mask, Neighbours.LONGEST_MASK_SIDE);
    }
  }

  private @Nullable DigitGrid targetOf(Size size) throws MisfitException {
    if (target == null) {
      return null;
    }
    DigitGrid aim = target.sized(size);
    if (aim == null) {
      String text = Messages.excerpt(target.toString());
      throw new MisfitException(PuzzleFields.TARGET, text, "bad-target", text, size.toString());
    }
    return aim;
  }

  /** Checks that each cell is a state. What a target holds at the board's holes does not count. */
  private void checkCells(Field<?> field, DigitGrid grid, Rules rules) throws MisfitException {
    for (int cell = 0; !grid.isBinary() && cell < rules.size().cells(); cell++) {
      int value = grid.get(cell);
      if (!rules.isHole(cell) && (value == DigitGrid.HOLE || value >= states)) {
        String text = Messages.excerpt(grid.toString());
        int row = cell / grid.columns() + 1;
        throw value == DigitGrid.HOLE
            ? new MisfitException(field, text, "target-hole", text, row, cell % grid.columns() + 1)
            : new MisfitException(field, text, "bad-grid", field.name(), text, row, value, states);
      }
    }
  }
}
