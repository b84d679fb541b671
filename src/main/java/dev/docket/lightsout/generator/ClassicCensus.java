package dev.docket.lightsout.generator;

import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.Size;
import dev.docket.lightsout.rules.Symmetries;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Goes through every solvable classic board of a small size, so that each pool is known exactly.
 * Boards and sets of taps are bit masks here, with the cells in reading order from bit 0.
 */
final class ClassicCensus implements PuzzleSupply {
  /** The highest rank that is gone through. No such size has more than 26 cells. */
  private static final int MOST_RANK = 25;

  private final Size size;
  private final Conditions conditions;

  /** Where each rotation or reflection that keeps the size takes each cell. */
  private final int[][] turns;

  private final SeededRandom random;
  private final Sample[] byTaps;

  /** Independent cells: every solvable board is made by exactly one set of them. */
  private final List<Integer> basis = new ArrayList<>();

  private int[] quietPatterns = {0};
  private int hardest;

  /** Counts the puzzles, and keeps a fair sample of as many from each pool as the order needs. */
  ClassicCensus(Order order, Exclusions excluded, SeededRandom random) {
    this.size = order.size();
    this.conditions = order.conditions();
    this.random = random;
    turns =
        Arrays.stream(Symmetries.Turn.values())
            .limit(size.rows() == size.columns() ? 8 : 4)
            .map(
                turn ->
                    IntStream.range(0, size.cells()).map(cell -> turn.move(size, cell)).toArray())
            .toArray(int[][]::new);
    byTaps = new Sample[order.profile().mostTaps() + 1];
    Arrays.setAll(byTaps, taps -> new Sample(order.sampleSize()));
    findBasis();
    BitSet unwanted = new BitSet();
    excluded.masks(size).forEach(board -> unwanted.set(leastImage(board)));
    visitAll(unwanted);
  }

  /** An order for symmetric boards has far fewer to go through in a {@link GeneralCensus}. */
  static boolean suits(Order order) {
    return order.solved().isClassic()
        && order.profile().rank() <= MOST_RANK
        && !order.conditions().isSymmetric();
  }

  static int mask(Grid board) {
    int mask = 0;
    for (int row = 0; row < board.rows(); row++) {
      mask |= (int) board.word(row, 0) << (row * board.columns());
    }
    return mask;
  }

  @Override
  public int readyReach() {
    return hardest;
  }

  @Override
  public Pool pool(int taps) {
    return byTaps[taps];
  }

  @Override
  public boolean isExact() {
    return true;
  }

  /** Holds four bytes a puzzle, and makes each grid when it is asked for. */
  @Override
  public List<GeneratedPuzzle> taken() {
    int[] ends = new int[byTaps.length];
    for (int taps = 1; taps < ends.length; taps++) {
      ends[taps] = ends[taps - 1] + byTaps[taps].taken;
    }
    return new AbstractList<>() {
      @Override
      public GeneratedPuzzle get(int index) {
        int taps = 1;
        while (index >= ends[taps]) {
          taps++;
        }
        return new GeneratedPuzzle(grid(byTaps[taps].boards[index - ends[taps - 1]]), taps, null);
      }

      @Override
      public int size() {
        return ends[ends.length - 1];
      }
    };
  }

  /** Gaussian elimination. A tap whose effect is a sum of earlier ones gives a quiet pattern. */
  private void findBasis() {
    int[] boardAt = new int[Integer.SIZE];
    int[] tapsAt = new int[Integer.SIZE];
    for (int cell = 0; cell < size.cells(); cell++) {
      int board = flips(cell);
      int taps = 1 << cell;
      while (board != 0 && boardAt[Integer.numberOfTrailingZeros(board)] != 0) {
        int pivot = Integer.numberOfTrailingZeros(board);
        board ^= boardAt[pivot];
        taps ^= tapsAt[pivot];
      }
      if (board != 0) {
        boardAt[Integer.numberOfTrailingZeros(board)] = board;
        tapsAt[Integer.numberOfTrailingZeros(board)] = taps;
        basis.add(cell);
      } else {
        int known = quietPatterns.length;
        quietPatterns = Arrays.copyOf(quietPatterns, 2 * known);
        for (int i = 0; i < known; i++) {
          quietPatterns[known + i] = quietPatterns[i] ^ taps;
        }
      }
    }
  }

  /**
   * Steps through the boards in Gray code order, one tap at a time, with all their images
   * alongside. A board stands for its class when no image is a smaller number.
   */
  private void visitAll(BitSet unwanted) {
    int[] tapOf = new int[basis.size()];
    int[][] flipsOf = new int[basis.size()][turns.length];
    for (int i = 0; i < tapOf.length; i++) {
      int cell = basis.get(i);
      tapOf[i] = 1 << cell;
      Arrays.setAll(flipsOf[i], symmetry -> flips(turns[symmetry][cell]));
    }
    int[] images = new int[turns.length];
    int taps = 0;
    for (int step = 1; step < 1 << tapOf.length; step++) {
      int changed = Integer.numberOfTrailingZeros(step);
      taps ^= tapOf[changed];
      if (isLeastAfter(images, flipsOf[changed])) {
        visit(images[0], taps, unwanted);
      }
    }
  }

  private static boolean isLeastAfter(int[] images, int[] flips) {
    int board = images[0] ^ flips[0];
    int signs = 0;
    for (int i = 0; i < images.length; i++) {
      images[i] ^= flips[i];
      signs |= images[i] - board;
    }
    return signs >= 0;
  }

  private void visit(int board, int solution, BitSet unwanted) {
    int fewest = Integer.MAX_VALUE;
    for (int quiet : quietPatterns) {
      fewest = Math.min(fewest, Integer.bitCount(solution ^ quiet));
    }
    if (conditions.litError(Integer.bitCount(board)) > 0
        || (conditions.unique() && solutionsOf(fewest, solution) > 1)) {
      return;
    }
    hardest = Math.max(hardest, fewest);
    if (!unwanted.get(board)) {
      byTaps[fewest].offer(board);
    }
  }

  private int solutionsOf(int taps, int solution) {
    int count = 0;
    for (int quiet : quietPatterns) {
      count += Integer.bitCount(solution ^ quiet) == taps ? 1 : 0;
    }
    return count;
  }

  private int flips(int cell) {
    return Arrays.stream(Rules.classic(size).reach(cell)).map(reached -> 1 << reached).sum();
  }

  private DigitGrid grid(int board) {
    Grid.Builder grid = new Grid.Builder(size.rows(), size.columns());
    for (int row = 0; row < size.rows(); row++) {
      grid.word(row, 0, board >>> (row * size.columns()));
    }
    return DigitGrid.of(grid.build());
  }

  /**
   * Rotates or reflects a board at random. The smallest image, which is the one that is kept, would
   * always have its lights towards the top.
   */
  private int turned(int board) {
    return image(board, turns[random.below(turns.length)]);
  }

  private int leastImage(int board) {
    int least = board;
    for (int[] turn : turns) {
      least = Math.min(least, image(board, turn));
    }
    return least;
  }

  static int image(int board, int[] turn) {
    int image = 0;
    for (int rest = board; rest != 0; rest &= rest - 1) {
      image |= 1 << turn[Integer.numberOfTrailingZeros(rest)];
    }
    return image;
  }

  /** A reservoir sample of one pool. The boards that were taken are at its front. */
  private final class Sample implements Pool {
    private final int most;
    private int[] boards = new int[16];
    private int offered;
    private int taken;

    Sample(int most) {
      this.most = most;
    }

    void offer(int board) {
      int place = offered < most ? offered : random.below(offered + 1);
      offered++;
      if (place < most) {
        if (place == boards.length) {
          boards = Arrays.copyOf(boards, 2 * place);
        }
        boards[place] = board;
      }
    }

    @Override
    public int take(int wanted) {
      int held = Math.min(offered, most);
      int got = Math.min(wanted, held - taken);
      for (int i = 0; i < got; i++) {
        int place = taken + random.below(held - taken);
        int board = boards[place];
        boards[place] = boards[taken];
        boards[taken++] = turned(board);
      }
      return got;
    }
  }
}
