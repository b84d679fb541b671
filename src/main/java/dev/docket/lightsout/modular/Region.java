package dev.docket.lightsout.modular;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Cells whose taps can be chosen without regard to the rest of the board, with the quiet patterns
 * that lie on them. Under the neighbours {@code x}, for example, the two colours of a chessboard
 * never share a region. Within a region, cells are numbered from 0.
 */
final class Region {
  /** A region with no more solutions than this always has them all tried, and so counted. */
  static final int ALWAYS_COUNTED = 4096;

  private static final int MOST_BASES = 64;

  private final int[] cells;
  private final Packing packing;
  private final List<QuietBasis> bases = new ArrayList<>();
  private final double solutions;

  /**
   * Divides quiet patterns into regions, those with the fewest solutions first.
   *
   * @param quiet reduced rows, in which the board's cells start at column {@code offset}
   */
  static List<Region> divide(List<Echelon.Row> quiet, int offset, int states) {
    record Group(BitSet cells, List<Echelon.Row> rows) {}
    List<Group> groups = new ArrayList<>();
    for (Echelon.Row row : quiet) {
      Group joined = new Group(new BitSet(), new ArrayList<>(List.of(row)));
      for (int column = row.pivot; column < row.digits.length; column++) {
        joined.cells.set(column - offset, row.digits[column] != 0);
      }
      for (Iterator<Group> others = groups.iterator(); others.hasNext(); ) {
        Group other = others.next();
        if (other.cells.intersects(joined.cells)) {
          joined.cells.or(other.cells);
          joined.rows.addAll(other.rows);
          others.remove();
        }
      }
      groups.add(joined);
    }
    return groups.stream()
        .map(group -> new Region(group.cells.stream().toArray(), group.rows, offset, states))
        .sorted(Comparator.comparingDouble(Region::solutions))
        .toList();
  }

  private Region(int[] cells, List<Echelon.Row> rows, int offset, int states) {
    this.cells = cells;
    this.packing = new Packing(states, cells.length);
    List<char[]> quiet = new ArrayList<>();
    double product = 1;
    for (Echelon.Row row : rows) {
      char[] pattern = new char[cells.length];
      for (int i = 0; i < cells.length; i++) {
        pattern[i] = row.digits[offset + cells[i]];
      }
      quiet.add(pattern);
      product *= row.order;
    }
    solutions = product;
    findBases(quiet, solutions <= ALWAYS_COUNTED ? 1 : MOST_BASES);
  }

  /**
   * Finds bases that share no pivot. The cells are shuffled first, as neighbours are often
   * dependent. Random's sequence is fixed by its specification, so the order is the same
   * everywhere.
   */
  private void findBases(List<char[]> quiet, int most) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, cells.length).boxed().toList());
    Collections.shuffle(order, new Random(0));
    BitSet used = new BitSet();
    while (bases.size() < most) {
      order.sort(Comparator.comparing(used::get));
      QuietBasis basis = QuietBasis.of(quiet, order, packing);
      if (basis.patterns().stream().anyMatch(pattern -> used.get(pattern.pivot))) {
        return;
      }
      basis.patterns().forEach(pattern -> used.set(pattern.pivot));
      bases.add(basis);
    }
  }

  Packing packing() {
    return packing;
  }

  /** Returns one basis or more, no two of which share a pivot. */
  List<QuietBasis> bases() {
    return bases;
  }

  /** Returns how many different ways a board's solutions tap these cells. */
  double solutions() {
    return solutions;
  }

  /** Returns the region's part of the taps of a whole board. */
  long[] gather(int[] taps) {
    return packing.pack(i -> taps[cells[i]]);
  }

  /** Replaces the region's part of the taps of a whole board. */
  void scatter(long[] part, int[] taps) {
    for (int i = 0; i < cells.length; i++) {
      taps[cells[i]] = packing.get(part, i);
    }
  }
}
