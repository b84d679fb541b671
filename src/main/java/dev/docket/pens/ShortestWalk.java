package dev.docket.pens;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Pairs the pens to empty (sources) with the pens to fill (targets) so that the total walk is
 * least. All pens are {@link PackedPens}.
 *
 * <p>This is the assignment problem, solved by the Hungarian method. Sources are placed one at a
 * time. Each takes the shortest chain of displacements that ends at a free target, which Dijkstra's
 * search finds; a price on each target keeps the lengths from being negative.
 *
 * <p>The work grows with the cube of the number of moves. So a plan of more than {@link #EXACT}
 * moves is cut into regions that are paired apart, which is quick but may miss the least walk.
 */
final class ShortestWalk {
  /** The most moves for which the walk is sure to be least. */
  static final int EXACT = 2000;

  /** Regions are as large as this many steps allow for the whole plan. */
  private static final double STEPS = 1e9;

  private static final int FREE = -1;

  private final int[] sources;
  private final int[] targets;
  private final int[] price;
  private final int[] sourceOf;
  private final int[] targetOf;

  private ShortestWalk(int[] sources, int[] targets) {
    this.sources = sources;
    this.targets = targets;
    price = new int[targets.length];
    sourceOf = new int[targets.length];
    targetOf = new int[sources.length];
    Arrays.fill(sourceOf, FREE);
  }

  /** Returns the targets in the order of the sources that go to them. Both come sorted. */
  static int[] pair(int[] sources, int[] targets) {
    if (sources.length <= EXACT) {
      return new ShortestWalk(sources, targets).solve();
    }
    int[] from = sources.clone();
    int[] to = targets.clone();
    pairByRegions(from, to, 0, from.length, (int) Math.sqrt(STEPS / from.length));
    int[] paired = new int[to.length];
    for (int i = 0; i < from.length; i++) {
      paired[Arrays.binarySearch(sources, from[i])] = to[i];
    }
    return length(sources, paired) < length(sources, targets) ? paired : targets;
  }

  static long length(int[] sources, int[] targets) {
    long total = 0;
    for (int i = 0; i < sources.length; i++) {
      total += PackedPens.distance(sources[i], targets[i]);
    }
    return total;
  }

  /** Halves a stretch of both lists, across its longer side, until each region is small enough. */
  private static void pairByRegions(int[] from, int[] to, int start, int end, int largest) {
    if (end - start <= largest) {
      ShortestWalk region =
          new ShortestWalk(
              Arrays.copyOfRange(from, start, end), Arrays.copyOfRange(to, start, end));
      System.arraycopy(region.solve(), 0, to, start, end - start);
      return;
    }
    boolean byColumn =
        extent(from, start, end, true) + extent(to, start, end, true)
            > extent(from, start, end, false) + extent(to, start, end, false);
    sort(from, start, end, byColumn);
    sort(to, start, end, byColumn);
    int middle = (start + end) >>> 1;
    pairByRegions(from, to, start, middle, largest);
    pairByRegions(from, to, middle, end, largest);
  }

  private static int extent(int[] pens, int start, int end, boolean byColumn) {
    var lines =
        Arrays.stream(pens, start, end)
            .map(byColumn ? PackedPens::column : PackedPens::row)
            .summaryStatistics();
    return lines.getMax() - lines.getMin();
  }

  private static void sort(int[] pens, int start, int end, boolean byColumn) {
    // Turning a packed pen by half its bits exchanges its row and its column.
    int turn = byColumn ? 16 : 0;
    IntStream.range(start, end).forEach(i -> pens[i] = Integer.rotateLeft(pens[i], turn));
    Arrays.sort(pens, start, end);
    IntStream.range(start, end).forEach(i -> pens[i] = Integer.rotateLeft(pens[i], turn));
  }

  private int[] solve() {
    for (int source = 0; source < sources.length; source++) {
      place(source);
    }
    return Arrays.stream(targetOf).map(target -> targets[target]).toArray();
  }

  private void place(int newcomer) {
    int[] chain = new int[targets.length];
    int[] takenBy = new int[targets.length];
    // The targets before "open" are still to be visited; those from "open" on have been.
    int[] order = new int[targets.length];
    int open = targets.length;
    Arrays.fill(chain, Integer.MAX_VALUE);
    Arrays.setAll(order, target -> target);
    int source = newcomer;
    int soFar = 0;
    int nearest;
    while (true) {
      int best = 0;
      int shortest = Integer.MAX_VALUE;
      for (int i = 0; i < open; i++) {
        int target = order[i];
        int through = soFar + cost(source, target);
        if (through < chain[target]) {
          chain[target] = through;
          takenBy[target] = source;
        }
        // Walks on a grid often tie, and choosing a free target among ties ends the search early.
        if (chain[target] < shortest || (chain[target] == shortest && sourceOf[target] == FREE)) {
          shortest = chain[target];
          best = i;
        }
      }
      nearest = order[best];
      if (sourceOf[nearest] == FREE) {
        break;
      }
      order[best] = order[--open];
      order[open] = nearest;
      source = sourceOf[nearest];
      soFar = shortest - cost(source, nearest);
    }
    for (int i = open; i < order.length; i++) {
      price[order[i]] += chain[nearest] - chain[order[i]];
    }
    int target = nearest;
    do {
      source = takenBy[target];
      int vacated = targetOf[source];
      sourceOf[target] = source;
      targetOf[source] = target;
      target = vacated;
    } while (source != newcomer);
  }

  private int cost(int source, int target) {
    return PackedPens.distance(sources[source], targets[target]) + price[target];
  }
}
