package dev.docket.pens;

import dev.docket.core.Move;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import java.util.AbstractList;
import java.util.RandomAccess;

/**
 * The moves from one layout to another with as many animals: the pens to empty, in reading order,
 * each paired with the next pen to fill. No pen is in two moves, so they work in any order.
 *
 * <p>A plan may have two million moves, so each is kept as two {@code int}s until it is asked for.
 */
final class Plan extends AbstractList<Move> implements RandomAccess {
  private final int[] sources;
  private final int[] targets;

  Plan(Grid before, Grid after) {
    int moves = 0;
    for (int row = 0; row < before.rows(); row++) {
      for (int word = 0; word < Grid.wordsFor(before.columns()); word++) {
        moves += Long.bitCount(before.word(row, word) & ~after.word(row, word));
      }
    }
    sources = onlyIn(before, after, moves);
    targets = onlyIn(after, before, moves);
  }

  @Override
  public Move get(int index) {
    return new Move(unpack(sources[index]), unpack(targets[index]));
  }

  @Override
  public int size() {
    return sources.length;
  }

  private static int[] onlyIn(Grid one, Grid other, int count) {
    int[] pens = new int[count];
    int next = 0;
    for (int row = 0; next < count; row++) {
      for (int word = 0; word < Grid.wordsFor(one.columns()); word++) {
        long rest = one.word(row, word) & ~other.word(row, word);
        for (; rest != 0; rest &= rest - 1) {
          pens[next++] = (row << 16) | (word * 64 + Long.numberOfTrailingZeros(rest));
        }
      }
    }
    return pens;
  }

  private static Position unpack(int pen) {
    return new Position((pen >>> 16) + 1, (pen & 0xffff) + 1);
  }
}
