package dev.docket.lightsout.generator;

import static java.util.Objects.requireNonNull;

import dev.docket.grid.Grid;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Symmetries;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The puzzles that one order must not repeat: those of earlier sets, and of earlier chapters. */
final class Exclusions {
  private final Order order;
  private final Symmetries symmetries;
  private final long solvedKey;
  private final Set<Long> keys = new HashSet<>();

  /** The same puzzles as bit masks, which is how a {@link ClassicCensus} needs them. */
  private final @Nullable BitSet masks;

  /** The solved form of the last puzzle that was added. Most have the same as the one before. */
  private @Nullable Puzzle last;

  /** The last puzzle's symmetries; null if the order could not make a puzzle like it. */
  private @Nullable Symmetries lastSymmetries;

  Exclusions(Order order) {
    this.order = order;
    this.symmetries = new Symmetries(order.rules());
    this.solvedKey = symmetries.key(order.solved());
    this.masks = ClassicCensus.suits(order) ? new BitSet() : null;
  }

  /** Tells whether the order could make a puzzle that has these rules and this target. */
  boolean concern(Puzzle puzzle) {
    if (puzzle.rules().size().cells() != order.size().cells()) {
      return false;
    }
    if (last == null
        || !last.rules().equals(puzzle.rules())
        || !Objects.equals(last.target(), puzzle.target())) {
      last = puzzle.solved();
      Symmetries theirs = new Symmetries(puzzle.rules());
      lastSymmetries = theirs.key(last) == solvedKey ? theirs : null;
    }
    return lastSymmetries != null;
  }

  /** Adds a puzzle, unless the order could not make it anyway. */
  void add(Puzzle puzzle) {
    if (concern(puzzle) && keys.add(requireNonNull(lastSymmetries).key(puzzle)) && masks != null) {
      // A quarter turn makes a 4x6 puzzle of a 6x4 one.
      Grid board = puzzle.board().nonZero();
      masks.set(
          ClassicCensus.mask(board.rows() == order.size().rows() ? board : board.transpose()));
    }
  }

  /**
   * Returns the order's own symmetries, by which its puzzles are compared with the {@link #keys}.
   */
  Symmetries symmetries() {
    return symmetries;
  }

  /** Returns the puzzles' {@linkplain Symmetries#key keys}. */
  Set<Long> keys() {
    return keys;
  }

  /** Returns one image of each puzzle, for an order that suits a {@link ClassicCensus}. */
  BitSet masks() {
    return requireNonNull(masks);
  }
}
