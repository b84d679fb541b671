package dev.docket.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Move;
import dev.docket.core.Range;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import dev.docket.grid.Position;
import dev.docket.pens.FlowOracle;
import dev.docket.pens.Keeper;
import dev.docket.pens.LayoutCheck;
import dev.docket.pens.Lines;
import dev.docket.pens.Reserve;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The pen solver against JGraphT, on the largest reserves, and on a million of the smallest. */
public final class PensBenchmark implements Benchmark {
  private static final int SIDE = Grid.MAX_SIDE;
  private static final int TRIES = 3;

  @Override
  public String name() {
    return "pens";
  }

  @Override
  public void run(Workbench bench, Consumer<Figure> table)
      throws IOException, InterruptedException {
    table.accept(againstJGraphT());

    Grid allOpen = Grid.empty(SIDE, SIDE);
    Grid fifthClosed = scatter(allOpen, SIDE * SIDE / 5, new Random(1));
    List<Range> half = List.of(Range.exactly(SIDE / 2));
    List<Range> rising = IntStream.range(0, SIDE).mapToObj(Range::exactly).toList();
    List<Range> falling =
        rising.stream().map(quota -> Range.exactly(SIDE - 1 - quota.least())).toList();

    Reserve random = Reserve.of(atRandom(allOpen, SIDE * SIDE / 2), half, half);
    table.accept(Figure.within("2,000×2,000, half full at random", repair(bench, random), 4));

    Reserve top = Reserve.of(topHalf(allOpen, SIDE / 2 * SIDE), half, half);
    table.accept(Figure.within("2,000×2,000, all in the top half", repair(bench, top), 4));

    List<Range> most = List.of(Range.exactly(790));
    Reserve closed = Reserve.of(topHalf(fifthClosed, 790 * SIDE), most, most);
    table.accept(Figure.within("the same, a fifth of the pens closed", repair(bench, closed), 4));

    Reserve sloped = Reserve.of(atRandom(allOpen, SIDE * (SIDE - 1) / 2), rising, falling);
    table.accept(
        Figure.within("2,000×2,000, quotas that rise and fall", repair(bench, sloped), 15));

    List<Range> nearHalf = List.of(new Range(SIDE / 2 - 10, SIDE / 2 + 10));
    Reserve wishes =
        Reserve.of(top.pens(), nearHalf, nearHalf)
            .withPinned(scatter(bottomHalf(), 100_000, new Random(4)))
            .withPrevious(scatter(allOpen, SIDE * SIDE / 2, new Random(5)));
    table.accept(
        Figure.within(
            "2,000×2,000, all in the top half, with ranges, 100,000 pins and a previous layout",
            repair(bench, wishes),
            15));

    table.accept(Figure.within("1,000,000 4×4 layouts, CSV to CSV", aMillionSmall(bench), 4));
    table.accept(
        Figure.within("a year of 300 4×4 reserves, in one list", aYearOfRounds(bench), 60));
  }

  private static Figure againstJGraphT() throws IOException, InterruptedException {
    List<Range> half = List.of(Range.exactly(150));
    Reserve reserve = Reserve.of(atRandom(Grid.empty(300, 300), 300 * 150), half, half);
    FlowOracle peer = new FlowOracle(reserve);
    int moves = LayoutCheck.of(reserve).plan().size();
    double theirs =
        Workbench.best(TRIES, () -> time(() -> peer.best().orElseThrow().moves(), moves));
    double ours =
        Workbench.best(TRIES, () -> time(() -> LayoutCheck.of(reserve).plan().size(), moves));
    return new Figure(
        "300×300, half full at random, the solver alone",
        Figure.format("%.4f s, %.0f × as fast as JGraphT (%.2f s)", ours, theirs / ours, theirs),
        "at least 30 ×",
        theirs / ours >= 30);
  }

  private static double time(Supplier<Integer> solver, int moves) {
    long start = System.nanoTime();
    assertThat(solver.get()).isEqualTo(moves);
    return (System.nanoTime() - start) / 1e9;
  }

  /** Times the whole process on one reserve, and then carries out the plan that it wrote. */
  private static double repair(Workbench bench, Reserve reserve)
      throws IOException, InterruptedException {
    Files.writeString(
        bench.folder().resolve("layouts.csv"),
        "pens,per_row,per_column,pinned,previous\n%s,%s,%s,\"%s\",%s\n"
            .formatted(
                reserve.pens(),
                quotas(reserve.rows()),
                quotas(reserve.columns()),
                reserve.pinned().positions().stream()
                    .map(Position::toString)
                    .collect(Collectors.joining(" ")),
                Objects.toString(reserve.previous(), "")));
    double seconds = check(bench);
    try (CSVParser verdicts = verdicts(bench)) {
      CSVRecord verdict = verdicts.iterator().next();
      assertThat(verdict.get("verdict")).isEqualTo("repairable");
      List<Move> plan = new ArrayList<>();
      Matcher move =
          Pattern.compile("\\((\\d+),(\\d+)\\)->\\((\\d+),(\\d+)\\)").matcher(verdict.get("plan"));
      while (move.find()) {
        plan.add(new Move(pen(move, 1), pen(move, 3)));
      }
      assertThat(plan.size()).isEqualTo(Integer.parseInt(verdict.get("moves")));
      Keeper.replay(reserve, plan, verdict.get("repaired"));
    }
    return seconds;
  }

  private static double aMillionSmall(Workbench bench) throws IOException, InterruptedException {
    Random random = new Random(2);
    try (Writer csv = Files.newBufferedWriter(bench.folder().resolve("layouts.csv"))) {
      csv.write("id,pens\n");
      for (int id = 1; id <= 1_000_000; id++) {
        csv.write(id + "," + scatter(Grid.empty(4, 4), 8, random) + "\n");
      }
    }
    double seconds = check(bench);
    try (CSVParser verdicts = verdicts(bench)) {
      assertThat(verdicts.stream().filter(verdict -> !verdict.get("moves").isEmpty()).count())
          .isEqualTo(1_000_000);
    }
    return seconds;
  }

  private static double aYearOfRounds(Workbench bench) throws IOException, InterruptedException {
    Random random = new Random(6);
    try (Writer csv = Files.newBufferedWriter(bench.folder().resolve("layouts.csv"))) {
      csv.write("date,reserve,size,animal,row,column\n");
      for (int round = 0; round < 365 * 300; round++) {
        LocalDate day = LocalDate.of(2027, 1, 1).plusDays(round / 300);
        int animal = round % 300 * 8;
        for (Position pen : scatter(Grid.empty(4, 4), 8, random).positions()) {
          csv.write(
              "%s,R%d,4x4,Roo %d,%d,%d\n"
                  .formatted(day, round % 300, animal++, pen.row(), pen.column()));
        }
      }
    }
    double seconds = check(bench);
    try (CSVParser verdicts = verdicts(bench)) {
      assertThat(verdicts.stream().filter(verdict -> verdict.get("superseded").isEmpty()).count())
          .isEqualTo(300);
    }
    return seconds;
  }

  private static double check(Workbench bench) throws IOException, InterruptedException {
    return Workbench.best(
        TRIES,
        () ->
            bench.docket(
                "-Xmx256m", "check", "layouts.csv", "--output", "out", "--reports", "csv"));
  }

  private static CSVParser verdicts(Workbench bench) throws IOException {
    return CSVParser.parse(
        bench.folder().resolve("out/latest/pen-layout.csv"),
        UTF_8,
        CSVFormat.DEFAULT.builder().setHeader().get());
  }

  private static Position pen(Matcher move, int group) {
    return new Position(
        Integer.parseInt(move.group(group)), Integer.parseInt(move.group(group + 1)));
  }

  private static String quotas(Lines lines) {
    return IntStream.range(0, lines.size())
        .mapToObj(line -> lines.quota(line).toString())
        .collect(Collectors.joining(" "));
  }

  private static MarkedGrid atRandom(Grid closed, int animals) {
    return new MarkedGrid(scatter(closed, animals, new Random(3)), closed);
  }

  private static Grid bottomHalf() {
    return Grid.parse(
        ("0".repeat(SIDE) + "/").repeat(SIDE / 2) + ("1".repeat(SIDE) + "/").repeat(SIDE / 2));
  }

  /** Fills the open pens in reading order. */
  private static MarkedGrid topHalf(Grid closed, int animals) {
    Grid.Builder filled = new Grid.Builder(SIDE, SIDE);
    IntStream.range(0, SIDE / 2 * SIDE)
        .filter(pen -> !closed.get(pen / SIDE, pen % SIDE))
        .limit(animals)
        .forEach(pen -> filled.set(pen / SIDE, pen % SIDE));
    return new MarkedGrid(filled.build(), closed);
  }

  /** Picks exactly {@code count} of the open pens, each set of them equally likely. */
  private static Grid scatter(Grid closed, int count, Random random) {
    Grid.Builder picked = new Grid.Builder(closed.rows(), closed.columns());
    int wanted = count;
    int left = closed.rows() * closed.columns() - closed.count();
    for (int row = 0; row < closed.rows(); row++) {
      for (int column = 0; column < closed.columns(); column++) {
        if (!closed.get(row, column) && random.nextInt(left--) < wanted) {
          picked.set(row, column);
          wanted--;
        }
      }
    }
    return picked.build();
  }
}
