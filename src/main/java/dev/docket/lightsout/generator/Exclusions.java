package dev.docket.lightsout.generator;

import static java.util.Objects.requireNonNull;

import dev.docket.grid.Grid;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Size;
import dev.docket.lightsout.rules.Symmetries;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The puzzles of one kind that must not be repeated: those of earlier sets, and of earlier
 * chapters. Orders of one {@linkplain #kindOf kind} share them.
 */
final class Exclusions {
  private final int cells;
  private final long kind;
  private final Set<Long> keys = new HashSet<>();

  /** The same puzzles as bit masks, which is how a {@link ClassicCensus} needs them. */
  private final BitSet masks = new BitSet();

  /** The size that the masks have; null if no order needs them. */
  private @Nullable Size maskSize;

  /** The solved form of the last puzzle that was added. Most have the same as the one before. */
  private @Nullable Puzzle last;

  /** The last puzzle's symmetries; null if it is of another kind. */
  private @Nullable Symmetries lastSymmetries;

  Exclusions(Order order) {
    this.cells = order.size().cells();
    this.kind = kindOf(order);
    serve(order);
  }

  /** Returns a hash of an order's size, rules and target. A 4x6 order has that of a 6x4 one. */
  static long kindOf(Order order) {
    return new Symmetries(order.rules()).key(order.solved());
  }

  /** Prepares for one more order of this kind, before any puzzle is added. */
  void serve(Order order) {
    maskSize = ClassicCensus.suits(order) ? order.size() : maskSize;
  }

  /** Tells whether a puzzle is of this kind. */
  private boolean concern(Puzzle puzzle) {
    if (puzzle.rules().size().cells() != cells) {
      return false;
    }
    if (last == null
        || !last.rules().equals(puzzle.rules())
        || !Objects.equals(last.target(), puzzle.target())) {
      last = puzzle.solved();
      Symmetries theirs = new Symmetries(puzzle.rules());
      lastSymmetries = theirs.key(last) == kind ? theirs : null;
    }
    return lastSymmetries != null;
  }

  /** Adds a puzzle, unless it is of another kind. */
  void add(Puzzle puzzle) {
    if (concern(puzzle)
        && keys.add(requireNonNull(lastSymmetries).key(puzzle))
        && maskSize != null) {
      // A quarter turn makes a 4x6 puzzle of a 6x4 one.
      Grid board = puzzle.board().nonZero();
      masks.set(ClassicCensus.mask(board.rows() == maskSize.rows() ? board : board.transpose()));
    }
  }

  /** Adds a key to those that an order has seen, and tells whether it is new and not excluded. */
  boolean isNew(long key, Set<Long> seen) {
    return !keys.contains(key) && seen.add(key);
  }

  /** Returns the puzzles' {@linkplain Symmetries#key keys}. */
  Set<Long> keys() {
    return keys;
  }

  /** Returns one image of each puzzle, for an order that suits a {@link ClassicCensus}. */
  IntStream masks(Size size) {
    Size held = requireNonNull(maskSize);
    Symmetries.Turn turn = held.equals(size) ? Symmetries.Turn.NONE : Symmetries.Turn.MAIN_DIAGONAL;
    int[] moves = IntStream.range(0, cells).map(cell -> turn.move(held, cell)).toArray();
    return masks.stream().map(board -> ClassicCensus.image(board, moves));
  }
}
