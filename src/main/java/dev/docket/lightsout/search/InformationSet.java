package dev.docket.lightsout.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * As many cells of a quarter as its rank, such that every way to tap them belongs to exactly one
 * choice.
 */
final class InformationSet {
  private final Quarter quarter;
  private final int[] cells;
  private final long[] flips;

  /** Inverts the matrix of the cells' signatures, whose rows {@code span} has eliminated. */
  private InformationSet(Quarter quarter, int[] cells, Elimination span) {
    this.quarter = quarter;
    this.cells = cells;
    this.flips = new long[cells.length];
    for (int bit = 0; bit < cells.length; bit++) {
      long unit = 1L << bit;
      long[] members = {0};
      span.reduce(new long[] {unit}, members);
      Bits.forEach(members, member -> flips[member] |= unit);
    }
  }

  /**
   * Finds up to {@code most} sets that share no cell. It takes cells greedily in a fixed shuffled
   * order: neighbours are often dependent, and a player's taps often lie together.
   */
  static List<InformationSet> disjoint(Quarter quarter, int most, SearchBudget budget) {
    int[] pool = shuffledCells(quarter);
    List<InformationSet> sets = new ArrayList<>();
    int rank = quarter.rank();
    for (int used = 0; sets.size() < most; used += rank) {
      Elimination span = new Elimination();
      for (int at = used; span.rank() < rank; at++) {
        if (at == pool.length || budget.isOverdrawn()) {
          return sets;
        }
        budget.spend(2L * rank);
        int found = span.rank();
        if (span.add(new long[] {quarter.signature(pool[at])}, new long[] {1L << found})) {
          swap(pool, used + found, at);
        }
      }
      sets.add(new InformationSet(quarter, Arrays.copyOfRange(pool, used, used + rank), span));
    }
    return sets;
  }

  /** Returns how many cells of the set a choice taps. */
  int taps(long choice) {
    int taps = 0;
    for (int cell : cells) {
      taps += quarter.tap(choice, cell);
    }
    return taps;
  }

  /** Returns what to add to a choice to flip one member of the set and no other. */
  long flip(int member) {
    return flips[member];
  }

  /** Returns the choice that taps no cell of the set. */
  long untapped() {
    long choice = 0;
    for (int member = 0; member < cells.length; member++) {
      choice ^= quarter.tap(0, cells[member]) * flips[member];
    }
    return choice;
  }

  /** Random's sequence is fixed by its specification, so this order is the same everywhere. */
  private static int[] shuffledCells(Quarter quarter) {
    int[] cells =
        IntStream.range(0, quarter.cells()).filter(i -> quarter.signature(i) != 0).toArray();
    Random random = new Random(0);
    for (int i = 1; i < cells.length; i++) {
      swap(cells, i, random.nextInt(i + 1));
    }
    return cells;
  }

  private static void swap(int[] cells, int i, int j) {
    int kept = cells[i];
    cells[i] = cells[j];
    cells[j] = kept;
  }
}
