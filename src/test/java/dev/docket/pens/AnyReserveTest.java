package dev.docket.pens;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import dev.docket.grid.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class AnyReserveTest {
  @Property(seed = "2014", tries = 20_000)
  void smallReservesAgreeWithJGraphT(
      @ForAll @IntRange(min = 1, max = 8) int rows,
      @ForAll @IntRange(min = 1, max = 8) int columns,
      @ForAll long seed) {
    Assessment found = assessAndCheck(randomReserve(rows, columns, seed));
    Statistics.collect(found.isPossible() ? "possible" : requireNonNull(found.reason()).code());
    Statistics.coverage(
        seen ->
            Stream.of(
                    "possible", "row-starved", "rows-starved", "column-starved", "columns-starved")
                .forEach(outcome -> seen.check(outcome).count(times -> times >= 5)));
  }

  @Property(seed = "64", tries = 25)
  void reservesWiderThanAWordAgreeWithJGraphT(
      @ForAll @IntRange(min = 60, max = 135) int longSide,
      @ForAll @IntRange(min = 2, max = 70) int shortSide,
      @ForAll boolean upright,
      @ForAll long seed) {
    assessAndCheck(
        upright
            ? randomReserve(longSide, shortSide, seed)
            : randomReserve(shortSide, longSide, seed));
  }

  @Test
  void oneStrayAnimalCanShiftEveryRowOfAStaircase() {
    // Row i has only pens i and i + 1 open, so the last column is filled by a shift in every row.
    int rows = 150;
    StringJoiner pens = new StringJoiner("/");
    for (int row = 0; row < rows; row++) {
      pens.add("x".repeat(row) + "10" + "x".repeat(rows - 1 - row));
    }
    List<Integer> perColumn = new ArrayList<>(Collections.nCopies(rows + 1, 1));
    perColumn.set(0, 0);
    Reserve reserve = Reserve.of(MarkedGrid.parse(pens.toString()), List.of(1), perColumn);

    assertThat(assessAndCheck(reserve).plan()).hasSize(rows);
  }

  @Test
  void theLargestReserveSendsHalfItsAnimalsDown() {
    String full = "1".repeat(2000) + "/";
    String empty = "0".repeat(2000) + "/";
    MarkedGrid pens = MarkedGrid.parse(full.repeat(1000) + empty.repeat(1000));

    Assessment found = Assessment.of(Reserve.of(pens, List.of(1000), List.of(1000)));

    assertThat(found.plan().size()).isEqualTo(1_000_000);
    Keeper.replay(found.reserve(), found.plan(), String.valueOf(found.repaired()));
  }

  private static Assessment assessAndCheck(Reserve reserve) {
    Assessment found = Assessment.of(reserve);
    OptionalInt fewest = new FlowOracle(reserve).fewestMoves();
    assertThat(found.isPossible()).as("%s", reserve.pens()).isEqualTo(fewest.isPresent());
    if (fewest.isPresent()) {
      assertThat(found.plan()).hasSize(fewest.getAsInt()).isEqualTo(Assessment.of(reserve).plan());
      Keeper.replay(reserve, found.plan(), String.valueOf(found.repaired()));
    } else {
      Keeper.confirm(reserve, String.valueOf(found.reason()));
    }
    return found;
  }

  /** Takes the quotas from a second scattering of the animals, which may ignore the closed pens. */
  private static Reserve randomReserve(int rows, int columns, long seed) {
    Random random = new Random(seed);
    double closedShare = random.nextInt(4) * 0.15;
    Grid.Builder closed = new Grid.Builder(rows, columns);
    List<Position> all = new ArrayList<>();
    List<Position> open = new ArrayList<>();
    for (int pen = 0; pen < rows * columns; pen++) {
      all.add(new Position(pen / columns + 1, pen % columns + 1));
      if (random.nextDouble() < closedShare) {
        closed.set(pen / columns, pen % columns);
      } else {
        open.add(all.get(pen));
      }
    }
    int count = random.nextInt(open.size() + 1);
    Grid.Builder animals = new Grid.Builder(rows, columns);
    Collections.shuffle(open, random);
    open.subList(0, count).forEach(pen -> animals.set(pen.row() - 1, pen.column() - 1));

    List<Position> wanted = random.nextBoolean() ? open : all;
    Collections.shuffle(wanted, random);
    if (random.nextInt(3) == 0) {
      wanted.sort(Comparator.comparingInt(pen -> (pen.row() + pen.column()) / 3));
    }
    List<Integer> perRow = new ArrayList<>(Collections.nCopies(rows, 0));
    List<Integer> perColumn = new ArrayList<>(Collections.nCopies(columns, 0));
    for (Position pen : wanted.subList(0, count)) {
      perRow.set(pen.row() - 1, perRow.get(pen.row() - 1) + 1);
      perColumn.set(pen.column() - 1, perColumn.get(pen.column() - 1) + 1);
    }
    if (random.nextInt(20) == 0) {
      perRow.set(0, perRow.get(0) + 1);
      perColumn.set(0, perColumn.get(0) + random.nextInt(2));
    }
    return Reserve.of(new MarkedGrid(animals.build(), closed.build()), perRow, perColumn);
  }
}
