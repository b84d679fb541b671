package dev.docket.bench;

import dev.docket.grid.Grid;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.search.Boards;
import dev.docket.lightsout.search.Boards.Extent;
import dev.docket.lightsout.search.Boards.Scatter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Proofs of the shortest Lights Out solution, at the default effort. Each row solves boards of all
 * its sizes in this process, then times the slowest as a whole command in a 1 GB heap.
 */
public final class SearchBenchmark implements Benchmark {
  /** Below this, the solver tries every solution in well under a millisecond. */
  private static final int LEAST_NULLITY = 13;

  @Override
  public String name() {
    return "search";
  }

  @Override
  public void run(Workbench bench, Consumer<Figure> table)
      throws IOException, InterruptedException {
    Random random = new Random(128);
    List<Grid> medium = random(Boards.withNullity(LEAST_NULLITY, 42), random);
    table.accept(slowest(bench, "random boards with nullity up to 42", medium, 2));
    List<Grid> large = random(Boards.withNullity(43, 56), random);
    table.accept(slowest(bench, "random boards with nullity 43 to 56", large, 30));

    List<Grid> sparse = new ArrayList<>();
    for (Extent size : Boards.withNullity(LEAST_NULLITY, 128)) {
      for (Scatter scatter : Scatter.values()) {
        sparse.add(size.tapped(500, scatter, random));
      }
    }
    table.accept(slowest(bench, "boards made of 500 taps, up to 128×128", sparse, 2));

    // 2,000×2,000 has one solution; its neighbour has 2^64.
    for (Extent size : List.of(new Extent(2000, 2000), new Extent(1999, 1999))) {
      Grid board = size.random(random);
      double seconds = command(bench, board, Boards.solve(board));
      table.accept(Figure.within("a valid solution of a random " + size + " board", seconds, 10));
    }
  }

  private static List<Grid> random(List<Extent> sizes, Random random) {
    return sizes.stream()
        .flatMap(size -> Stream.generate(() -> size.random(random)).limit(2))
        .toList();
  }

  private static Figure slowest(Workbench bench, String kind, List<Grid> boards, double limit)
      throws IOException, InterruptedException {
    record Timed(Grid board, Answer.Solution solution, long nanos) {}
    List<Timed> all = new ArrayList<>();
    for (Grid board : boards) {
      long start = System.nanoTime();
      Answer.Solution solution = Boards.solve(board);
      all.add(new Timed(board, solution, System.nanoTime() - start));
      if (!solution.proven()) {
        throw new IOException("a " + sizeOf(board) + " board was not proven, among the " + kind);
      }
    }
    Timed worst = Collections.max(all, Comparator.comparingLong(Timed::nanos));
    String work =
        Figure.format("proof of the slowest of %d %s (%s)", all.size(), kind, sizeOf(worst.board));
    return Figure.within(work, command(bench, worst.board, worst.solution), limit);
  }

  private static double command(Workbench bench, Grid board, Answer.Solution expected)
      throws IOException, InterruptedException {
    Files.writeString(bench.folder().resolve("board.csv"), "board\n" + board + "\n");
    double seconds = bench.docket("-Xmx1g", "check", "board.csv", "--format", "csv");
    if (!Files.readString(bench.output()).contains("," + expected.taps() + ",")) {
      throw new IOException("the command gave another solution of a " + sizeOf(board) + " board");
    }
    return seconds;
  }

  private static Extent sizeOf(Grid board) {
    return new Extent(board.rows(), board.columns());
  }
}
