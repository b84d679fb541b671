package dev.docket.pens;

import dev.docket.core.Move;
import dev.docket.core.Range;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import java.util.Arrays;

/**
 * Finds the layout that meets the quotas and leaves the most animals where they stand, as a
 * minimum-cost flow between rows and columns.
 *
 * <p>Every row and column is a node, and every open pen is one arc. An occupied pen points from its
 * row to its column, and following it takes the animal out. An empty pen points from its column to
 * its row, and following it puts an animal in. Following an arc turns it round. So flow starts at
 * rows that are over quota and columns that are under, and ends at the opposite. Taking out an
 * animal that stood there at the start costs 1, putting it back refunds that, and the rest is free.
 * A closed pen has no arc, and neither has the pen of a pinned animal.
 *
 * <p>Where quotas are ranges, each line aims at some number within its range. One more node, the
 * rows' <i>pool</i>, lets one row aim lower and another higher. It is joined to every row as a
 * column is, but by free arcs that carry as much as the row's range allows. The columns have a pool
 * too, which stands among the rows.
 *
 * <p>The method is primal-dual. Each node has a potential, and a pen is <i>tight</i> when its
 * column's potential exceeds its row's by just its cost. Blocking flows (Dinic) are pushed along
 * tight pens until none gets through; then every node that was not reached is raised by one. No arc
 * ever has a negative reduced cost, which proves the result cheapest.
 *
 * <p>All the cheapest layouts agree on the pens that are not tight. So a second wish is met by
 * fixing those pens, and solving again over the others with other costs.
 *
 * <p>This class is tuned. Sets of nodes are bits in flat arrays, so that a search takes 64 arcs at
 * a step and a small reserve needs few allocations; it gives up a graph of objects for that. Rows
 * are nodes 0 to {@code rows - 1}, and the columns follow. A node's arcs are {@code stride} words,
 * with a bit for each node of the other side. A set of nodes is twice that: rows, then columns.
 */
final class CheapestFlow {
  private static final int NONE = -1;
  private static final int UNREACHED = -1;
  private static final int[] NO_POOLS = {};

  private final Reserve reserve;

  /** How many nodes are on the side of the rows, which includes the columns' pool. */
  private final int rows;

  private final int nodes;
  private final int stride;

  /** For each node, the pens that it can follow now. */
  private final long[] arcs;

  /** For each node, the pens that cost 1 to empty: at first, those that hold an animal. */
  private final long[] costly;

  /** For each row, the animals that have no arc and so stay where they are. */
  private final long[] fixed;

  /** For each line, how much more it can send to its pool; no entries if there are no pools. */
  private final int[] toPool;

  /** For each line, how much more it can take from its pool. */
  private final int[] fromPool;

  /** For each node, its tight pens. */
  private final long[] tight;

  /** Sets of nodes: by potential while pens are tightened, then by depth during a search. */
  private final long[] layers;

  private final long[] seen;
  private final int[] supply;
  private final int[] potential;
  private final int[] depth;

  /** For each node, the first word of its arcs that may still lead somewhere in this search. */
  private final int[] cursor;

  /** The queue of the breadth-first search, and then the path of the depth-first one. */
  private final int[] trail;

  private int unsent;
  private int highest;
  private int layersUsed;

  /** Sets up a reserve whose number of animals suits its quotas, by rows and by columns. */
  CheapestFlow(Reserve reserve) {
    this.reserve = reserve;
    int pools = reserve.rows().hasRanges() || reserve.columns().hasRanges() ? 1 : 0;
    rows = reserve.rows().size() + pools;
    nodes = rows + reserve.columns().size() + pools;
    stride = Grid.wordsFor(Math.max(rows, nodes - rows));
    arcs = new long[nodes * stride];
    costly = new long[nodes * stride];
    fixed = new long[rows * stride];
    toPool = pools == 0 ? NO_POOLS : new int[nodes];
    fromPool = pools == 0 ? NO_POOLS : new int[nodes];
    tight = new long[nodes * stride];
    // A path alternates sides, so no depth or potential exceeds twice the shorter one.
    layers = new long[(2 * Math.min(rows, nodes - rows) + 3) * 2 * stride];
    seen = new long[2 * stride];
    supply = new int[nodes];
    potential = new int[nodes];
    depth = new int[nodes];
    cursor = new int[nodes];
    trail = new int[nodes];
    for (int row = 0; row < reserve.rows().size(); row++) {
      addLine(row, reserve.rows(), row);
      addPens(row);
    }
    for (int column = 0; column < reserve.columns().size(); column++) {
      addLine(rows + column, reserve.columns(), column);
    }
  }

  /** Gives a line its supply. It starts by aiming at the number nearest to what it holds. */
  private void addLine(int node, Lines lines, int index) {
    int surplus = lines.surplus(index);
    supply[node] = node < rows ? surplus : -surplus;
    if (hasPools()) {
      Range quota = lines.quota(index);
      int aim = lines.count(index) - surplus;
      toPool[node] = node < rows ? quota.most() - aim : aim - quota.least();
      fromPool[node] = quota.most() - quota.least() - toPool[node];
      supply[poolOf(node)] -= supply[node];
      sendToPool(node, 0);
    }
  }

  private void addPens(int row) {
    int columns = reserve.columns().size();
    for (int word = 0; word * 64 < columns; word++) {
      long animals = reserve.animals().word(row, word);
      long empty = ~(animals | reserve.closed().word(row, word));
      fixed[row * stride + word] = reserve.pinned().word(row, word);
      arcs[row * stride + word] |= animals & ~fixed[row * stride + word];
      costly[row * stride + word] = animals;
      for (int column = word * 64; column < Math.min(columns, word * 64 + 64); column++) {
        int at = (rows + column) * stride + (row >>> 6);
        arcs[at] |= (empty >>> column & 1) << row;
        costly[at] |= (animals >>> column & 1) << row;
      }
    }
  }

  /** Moves animals until every quota is met; false if that cannot be done. */
  boolean settle() {
    unsent = 0;
    for (int node = 0; node < nodes; node++) {
      unsent += Math.max(0, supply[node]);
    }
    while (unsent > 0) {
      tighten();
      while (unsent > 0 && search()) {
        for (int node = 0; node < nodes; node++) {
          if (supply[node] > 0) {
            drain(node);
          }
        }
      }
      if (unsent > 0 && !raiseUnreached()) {
        return false;
      }
    }
    return true;
  }

  /** Of the cheapest layouts, settles on one that fills the most of these pens. */
  void favour(Grid pens) {
    keepOnlyCheapest();
    // The method starts from a layout that costs nothing, so every such pen that can be is filled.
    for (int pen : PackedPens.in(pens)) {
      int row = PackedPens.row(pen);
      int column = rows + PackedPens.column(pen);
      setBoth(costly, row, column, true);
      if (has(arcs, column, row)) {
        force(column, row);
      }
    }
    if (!settle()) {
      throw new IllegalStateException("a settled layout has been lost");
    }
  }

  /** Fixes the pens on which all the cheapest layouts agree, and makes the others free. */
  void keepOnlyCheapest() {
    tighten();
    for (int at = 0; at < arcs.length; at++) {
      if (at < fixed.length) {
        fixed[at] |= arcs[at] & ~tight[at];
      }
      arcs[at] &= tight[at];
    }
    Arrays.fill(costly, 0);
    Arrays.fill(potential, 0);
    Arrays.fill(tight, -1L);
    highest = 0;
  }

  /**
   * After {@link #keepOnlyCheapest}, changes to an equally cheap layout in which this move is made,
   * and keeps the move through later changes. Returns false if there is no such layout.
   */
  boolean include(Move move) {
    if (!hold(move.from(), false)) {
      return false;
    }
    boolean held = hold(move.to(), true);
    if (!held) {
      setBoth(tight, move.from().row() - 1, rows + move.from().column() - 1, true);
    }
    return held;
  }

  /** Fills or empties a pen, mends the quotas through other pens, and takes it out of searches. */
  private boolean hold(Position pen, boolean filled) {
    int row = pen.row() - 1;
    int column = rows + pen.column() - 1;
    int from = filled ? column : row;
    int to = filled ? row : column;
    setBoth(tight, row, column, false);
    if (!has(arcs, from, to)) {
      return filled == (has(arcs, row, column) || has(fixed, row, column));
    }
    force(from, to);
    unsent = 1;
    if (search()) {
      drain(to);
      return true;
    }
    force(to, from);
    setBoth(tight, row, column, true);
    return false;
  }

  /** Returns where the animals stand now. */
  Grid animals() {
    Grid.Builder animals = new Grid.Builder(reserve.rows().size(), reserve.columns().size());
    for (int row = 0; row < reserve.rows().size(); row++) {
      for (int word = 0; word * 64 < reserve.columns().size(); word++) {
        animals.word(row, word, arcs[row * stride + word] | fixed[row * stride + word]);
      }
    }
    return animals.build();
  }

  /** After a failure, tells whether a line is among those that can be given no more animals. */
  boolean isStarved(Axis axis, int line) {
    return axis == Axis.ROW ? depth[line] == UNREACHED : depth[rows + line] != UNREACHED;
  }

  private void tighten() {
    // Potential p is layer p + 1, so that every node has a layer on either side of its own.
    clearLayers(highest + 3);
    if (highest == 0) {
      // With all potentials alike, just the free pens are tight.
      for (int at = 0; at < tight.length; at++) {
        tight[at] = ~costly[at];
      }
      return;
    }
    for (int node = 0; node < nodes; node++) {
      toggle(layers, potential[node] + 1, node);
    }
    for (int node = 0; node < nodes; node++) {
      int free = across(potential[node] + 1, node);
      int paid = across(node < rows ? potential[node] + 2 : potential[node], node);
      for (int word = 0; word < stride; word++) {
        long costs = costly[node * stride + word];
        tight[node * stride + word] =
            (costs & layers[paid + word]) | (~costs & layers[free + word]);
      }
    }
  }

  /** Sorts the nodes by depth along tight arcs from every supply; true if a demand is reached. */
  private boolean search() {
    clearLayers(0);
    Arrays.fill(seen, 0);
    int queued = 0;
    for (int node = 0; node < nodes; node++) {
      cursor[node] = 0;
      depth[node] = supply[node] > 0 ? 0 : UNREACHED;
      if (supply[node] > 0) {
        toggle(seen, 0, node);
        trail[queued++] = node;
      }
    }
    boolean found = false;
    for (int next = 0; next < queued && queued < nodes; next++) {
      int node = trail[next];
      int known = across(0, node);
      int deeper = across(depth[node] + 1, node);
      for (int word = 0; word < stride; word++) {
        long fresh = arcs[node * stride + word] & tight[node * stride + word] & ~seen[known + word];
        seen[known + word] |= fresh;
        layers[deeper + word] |= fresh;
        for (; fresh != 0; fresh &= fresh - 1) {
          int reached = firstOf(fresh, word, node);
          depth[reached] = depth[node] + 1;
          found |= supply[reached] < 0;
          trail[queued++] = reached;
        }
      }
    }
    layersUsed = depth[trail[queued - 1]] + 1;
    return found;
  }

  /**
   * Sends a node's supply down the layers, for as long as a path leads to a demand. The lowest node
   * is always tried first, so of several single moves the first in reading order is made.
   */
  private void drain(int source) {
    int length = 0;
    trail[0] = source;
    while (supply[source] > 0 && length >= 0) {
      int node = trail[length];
      if (supply[node] < 0) {
        for (; length > 0; length--) {
          follow(trail[length - 1], trail[length]);
        }
        supply[source]--;
        supply[node]++;
        unsent--;
        continue;
      }
      int next = step(node);
      if (next != NONE) {
        trail[++length] = next;
      } else if (--length >= 0) {
        toggle(layers, depth[node], node); // A dead end leaves its layer.
      }
    }
  }

  /** Returns the first node of the next layer that a tight arc leads to. */
  private int step(int node) {
    int deeper = across(depth[node] + 1, node);
    for (int word = cursor[node]; word < stride; word++) {
      long open = arcs[node * stride + word] & tight[node * stride + word] & layers[deeper + word];
      if (open != 0) {
        cursor[node] = word;
        return firstOf(open, word, node);
      }
    }
    return NONE;
  }

  /** Follows one arc outside any path, which leaves a supply at its end and a demand behind. */
  private void force(int from, int to) {
    follow(from, to);
    supply[from]--;
    supply[to]++;
  }

  private void follow(int from, int to) {
    if (hasPools() && to == poolOf(from)) {
      sendToPool(from, 1);
    } else if (hasPools() && from == poolOf(to)) {
      sendToPool(to, -1);
    } else {
      arcs[from * stride + (bitOf(to) >>> 6)] ^= 1L << bitOf(to);
      arcs[to * stride + (bitOf(from) >>> 6)] ^= 1L << bitOf(from);
    }
  }

  private void sendToPool(int line, int amount) {
    toPool[line] -= amount;
    fromPool[line] += amount;
    set(arcs, line, poolOf(line), toPool[line] > 0);
    set(arcs, poolOf(line), line, fromPool[line] > 0);
  }

  private boolean hasPools() {
    return toPool.length > 0;
  }

  /** Returns a line's pool, which is the last node of the other side. */
  private int poolOf(int line) {
    return line < rows ? nodes - 1 : rows - 1;
  }

  /** Raises the potentials; false if that is useless, as no arc at all leaves the reached nodes. */
  private boolean raiseUnreached() {
    long leaving = 0;
    for (int node = 0; node < nodes; node++) {
      if (depth[node] == UNREACHED) {
        potential[node]++;
        continue;
      }
      int known = across(0, node);
      for (int word = 0; word < stride && leaving == 0; word++) {
        leaving = arcs[node * stride + word] & ~seen[known + word];
      }
    }
    highest++;
    return leaving != 0;
  }

  private void clearLayers(int aboutToBeUsed) {
    Arrays.fill(layers, 0, layersUsed * 2 * stride, 0);
    layersUsed = aboutToBeUsed;
  }

  private boolean has(long[] pens, int node, int other) {
    return (pens[node * stride + (bitOf(other) >>> 6)] >>> bitOf(other) & 1) != 0;
  }

  private void set(long[] pens, int node, int other, boolean on) {
    int at = node * stride + (bitOf(other) >>> 6);
    pens[at] = on ? pens[at] | 1L << bitOf(other) : pens[at] & ~(1L << bitOf(other));
  }

  private void setBoth(long[] pens, int row, int column, boolean on) {
    set(pens, row, column, on);
    set(pens, column, row, on);
  }

  private void toggle(long[] sets, int set, int node) {
    sets[(2 * set + (node < rows ? 0 : 1)) * stride + (bitOf(node) >>> 6)] ^= 1L << bitOf(node);
  }

  /** Returns where, in a set of nodes, the side opposite to this node starts. */
  private int across(int set, int node) {
    return (2 * set + (node < rows ? 1 : 0)) * stride;
  }

  /** Returns the lowest node in one word of the side opposite to this node. */
  private int firstOf(long bits, int word, int node) {
    return (node < rows ? rows : 0) + word * 64 + Long.numberOfTrailingZeros(bits);
  }

  private int bitOf(int node) {
    return node < rows ? node : node - rows;
  }
}
