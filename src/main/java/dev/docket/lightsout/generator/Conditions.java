package dev.docket.lightsout.generator;

import static dev.docket.messages.Bundles.GENERATOR;

import dev.docket.core.Message;
import dev.docket.core.Range;
import dev.docket.grid.DigitGrid;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Size;
import dev.docket.lightsout.rules.Symmetries.Turn;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an order asks of each puzzle, beside its number of taps.
 *
 * @param unique whether it must have exactly one shortest solution
 * @param symmetry the turn that must leave its board as it is
 * @param lit how many lights must be on; null for any number
 */
record Conditions(boolean unique, Turn symmetry, @Nullable Range lit) {
  static final String MIRROR = "mirror";
  static final String ROTATE = "rotate";

  boolean isSymmetric() {
    return symmetry != Turn.NONE;
  }

  /** Tells whether they restrict how a board looks. */
  boolean concernTheBoard() {
    return isSymmetric() || lit != null;
  }

  boolean areNone() {
    return !unique && !concernTheBoard();
  }

  /** Returns how many lights too many or too few this is. */
  int litError(int lights) {
    return lit == null ? 0 : Math.max(0, Math.max(lit.least() - lights, lights - lit.most()));
  }

  /** Returns how many cells a board is from looking as it should; 0 if it does. */
  int boardError(DigitGrid board) {
    Size size = Size.of(board);
    int error = litError(board.nonZero().count());
    for (int cell = 0; isSymmetric() && cell < size.cells(); cell++) {
      error += board.get(cell) < board.get(symmetry.move(size, cell)) ? 1 : 0;
    }
    return error;
  }

  boolean accept(Answer.Solution answer) {
    return !unique || answer.shortest() == 1;
  }

  String symmetryWord() {
    return symmetry == Turn.LEFT_TO_RIGHT ? MIRROR : ROTATE;
  }

  List<Message> words() {
    List<Message> words = new ArrayList<>();
    if (unique) {
      words.add(GENERATOR.get("condition.unique"));
    }
    if (isSymmetric()) {
      words.add(GENERATOR.get("condition." + symmetryWord()));
    }
    if (lit != null) {
      words.add(GENERATOR.get("condition.lit", lit.toString()));
    }
    return words;
  }
}
