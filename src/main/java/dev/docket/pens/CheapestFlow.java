package dev.docket.pens;

import dev.docket.grid.Grid;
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
 *
 * <p>The method is primal-dual. Each node has a potential, and a pen is <i>tight</i> when its
 * column's potential exceeds its row's by just its cost. Blocking flows (Dinic) are pushed along
 * tight pens until none gets through; then every node that was not reached is raised by one. No arc
 * ever has a negative reduced cost, which proves the result cheapest.
 *
 * <p>This class is tuned. Sets of nodes are bits in flat arrays, so that a search takes 64 arcs at
 * a step and a small reserve needs few allocations; it gives up a graph of objects for that. Rows
 * are nodes 0 to {@code rows - 1}, and the columns follow. A node's arcs are {@code stride} words,
 * with a bit for each node of the other side. A set of nodes is twice that: rows, then columns.
 */
final class CheapestFlow {
  private static final int NONE = -1;
  private static final int UNREACHED = -1;

  private final int rows;
  private final int nodes;
  private final int stride;

  /** For each node, the pens that it can follow now. */
  private final long[] arcs;

  /** For each node, its pens that held an animal at the start. */
  private final long[] original;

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

  /** Sets up a reserve whose quotas add up to its animals, by rows and by columns. */
  CheapestFlow(Reserve reserve) {
    rows = reserve.rows().size();
    nodes = rows + reserve.columns().size();
    stride = Grid.wordsFor(Math.max(rows, nodes - rows));
    arcs = new long[nodes * stride];
    original = new long[nodes * stride];
    tight = new long[nodes * stride];
    // A path alternates sides, so no depth or potential exceeds twice the shorter one.
    layers = new long[(2 * Math.min(rows, nodes - rows) + 3) * 2 * stride];
    seen = new long[2 * stride];
    supply = new int[nodes];
    potential = new int[nodes];
    depth = new int[nodes];
    cursor = new int[nodes];
    trail = new int[nodes];
    for (int node = 0; node < nodes; node++) {
      supply[node] =
          node < rows ? reserve.rows().surplus(node) : -reserve.columns().surplus(node - rows);
      unsent += Math.max(0, supply[node]);
    }
    for (int row = 0; row < rows; row++) {
      addPens(reserve, row);
    }
  }

  private void addPens(Reserve reserve, int row) {
    int columns = nodes - rows;
    for (int word = 0; word * 64 < columns; word++) {
      long animals = reserve.animals().word(row, word);
      long empty = ~(animals | reserve.closed().word(row, word));
      arcs[row * stride + word] = animals;
      original[row * stride + word] = animals;
      for (int column = word * 64; column < Math.min(columns, word * 64 + 64); column++) {
        int at = (rows + column) * stride + (row >>> 6);
        arcs[at] |= (empty >>> column & 1) << row;
        original[at] |= (animals >>> column & 1) << row;
      }
    }
  }

  /** Moves animals until every quota is met; false if that cannot be done. */
  boolean settle() {
    while (unsent > 0) {
      tighten();
      while (unsent > 0 && search()) {
        for (int node = 0; node < nodes; node++) {
          drain(node);
        }
      }
      if (unsent > 0 && !raiseUnreached()) {
        return false;
      }
    }
    return true;
  }

  /** Returns where the animals stand now. */
  Grid animals() {
    Grid.Builder animals = new Grid.Builder(rows, nodes - rows);
    for (int row = 0; row < rows; row++) {
      for (int word = 0; word * 64 < nodes - rows; word++) {
        animals.word(row, word, arcs[row * stride + word]);
      }
    }
    return animals.build();
  }

  /** After a failure, tells whether a row is among those that together cannot be filled. */
  boolean isStarvedRow(int row) {
    return depth[row] == UNREACHED;
  }

  /** After a failure, tells whether a column is among those that together cannot be filled. */
  boolean isStarvedColumn(int column) {
    return depth[rows + column] != UNREACHED;
  }

  private void tighten() {
    // Potential p is layer p + 1, so that every node has a layer on either side of its own.
    clearLayers(highest + 3);
    for (int node = 0; node < nodes; node++) {
      toggle(layers, potential[node] + 1, node);
    }
    for (int node = 0; node < nodes; node++) {
      int free = across(potential[node] + 1, node);
      int paid = across(node < rows ? potential[node] + 2 : potential[node], node);
      for (int word = 0; word < stride; word++) {
        long stood = original[node * stride + word];
        tight[node * stride + word] =
            (stood & layers[paid + word]) | (~stood & layers[free + word]);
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
          turnRound(trail[length - 1], trail[length]);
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

  private void turnRound(int from, int to) {
    arcs[from * stride + (bitOf(to) >>> 6)] ^= 1L << bitOf(to);
    arcs[to * stride + (bitOf(from) >>> 6)] ^= 1L << bitOf(from);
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
