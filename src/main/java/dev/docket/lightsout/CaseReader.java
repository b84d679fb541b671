package dev.docket.lightsout;

import static java.util.Objects.requireNonNullElse;

import dev.docket.core.Case;
import dev.docket.core.Messages;
import dev.docket.core.Rejection;
import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.Size;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Puts a case's fields together into a puzzle and a player's taps.
 *
 * @param defaults apply where a case gives no rule of its own
 */
public record CaseReader(RuleChoices defaults) {

  /** Gives a case's puzzle to {@code found}, or its rejection to {@code rejected}. */
  public void read(Case subject, Consumer<Puzzle> found, Consumer<Rejection> rejected) {
    try {
      found.accept(puzzle(subject));
    } catch (MisfitException e) {
      rejected.accept(e.reject(subject));
    }
  }

  /** Returns a case's puzzle. */
  Puzzle puzzle(Case subject) throws MisfitException {
    return puzzle(subject, 0);
  }

  /** Returns the puzzle that a case would be if its first cell had this number. */
  Puzzle puzzle(Case subject, int firstCell) throws MisfitException {
    DigitGrid board = board(subject, firstCell);
    WrittenGrid target = subject.find(PuzzleFields.TARGET);

    return new RuleChoices(
            requireNonNullElse(subject.find(PuzzleFields.STATES), defaults.states()),
            requireNonNullElse(subject.find(PuzzleFields.NEIGHBOURS), defaults.neighbours()),
            requireNonNullElse(subject.find(PuzzleFields.WRAP), defaults.wrap()),
            target == null ? defaults.target() : target)
        .puzzle(board);
  }

  private static DigitGrid board(Case subject, int firstCell) throws MisfitException {
    WrittenGrid written = subject.find(PuzzleFields.BOARD);
    Size size = size(subject);
    if (size != null
        && (Math.min(size.rows(), size.columns()) < 1 || size.longestSide() > Grid.MAX_SIDE)) {
      throw new MisfitException(
          PuzzleFields.SIZE, size, "bad-size", size.toString(), (long) Grid.MAX_SIDE);
    } else if (written == null) {
      return fromIndices(subject.find(PuzzleFields.LIT_CELLS), size, firstCell);
    } else if (size == null && written.rows() != null) {
      return written.rows();
    }
    int side = Math.min(Grid.MAX_SIDE, (int) Math.sqrt(written.cells()));
    DigitGrid board = written.sized(size == null ? new Size(side, side) : size);
    if (board == null) {
      String text = Messages.excerpt(written.toString());
      throw size == null
          ? new MisfitException(
              PuzzleFields.BOARD, text, "size-needed", text, (long) written.cells())
          : new MisfitException(PuzzleFields.SIZE, size, "other-size", text, size.toString());
    }
    return board;
  }

  /** Returns the size that a case gives, in one field or in two; null if it gives none. */
  static @Nullable Size size(Case subject) throws MisfitException {
    Size size = subject.find(PuzzleFields.SIZE);
    Integer rows = subject.find(PuzzleFields.ROWS);
    Integer columns = subject.find(PuzzleFields.COLUMNS);
    WrittenGrid board = subject.find(PuzzleFields.BOARD);
    if (size == null && board != null && (rows == null) != (columns == null)) {
      int other = board.cells() / Math.max(1, rows != null ? rows : requireNonNullElse(columns, 1));
      return new Size(requireNonNullElse(rows, other), requireNonNullElse(columns, other));
    } else if (rows == null || columns == null) {
      return size;
    }
    Size sides = new Size(rows, columns);
    if (size != null && !size.equals(sides)) {
      throw new MisfitException(
          PuzzleFields.SIZE, size, "two-sizes", size.toString(), sides.toString());
    }
    return sides;
  }

  private static DigitGrid fromIndices(
      @Nullable List<Integer> lit, @Nullable Size size, int firstCell) throws MisfitException {
    if (lit == null || size == null) {
      throw new MisfitException(
          lit == null ? PuzzleFields.LIT_CELLS : PuzzleFields.SIZE, "", "no-board");
    }
    BitSet cells = new BitSet();
    for (int index : lit) {
      if (index >= size.cells() || cells.get(index)) {
        throw new MisfitException(
            PuzzleFields.LIT_CELLS,
            index,
            "bad-lit-cell",
            index,
            size.toString(),
            size.cells() - 1);
      }
      cells.set(index);
    }
    return DigitGrid.of(size.rows(), size.columns(), cell -> cells.get(cell + firstCell) ? 1 : 0);
  }

  /** Returns the player's taps, in the order played; none if the case has no attempt. */
  static List<Position> attempt(Case subject, Puzzle puzzle) throws MisfitException {
    List<Position> played = requireNonNullElse(subject.find(PuzzleFields.ATTEMPT), List.of());
    Rules rules = puzzle.rules();
    int rows = rules.size().rows();
    int columns = rules.size().columns();
    for (int i = 0; i < played.size(); i++) {
      Position tap = played.get(i);
      if (tap.row() < 1 || tap.row() > rows || tap.column() < 1 || tap.column() > columns) {
        throw new MisfitException(
            PuzzleFields.ATTEMPT, tap, "tap-off-board", i + 1, tap, rows, columns);
      } else if (rules.isHole(rules.cellAt(tap))) {
        throw new MisfitException(PuzzleFields.ATTEMPT, tap, "tap-on-hole", i + 1, tap);
      }
    }
    return played;
  }
}
