package dev.docket.pens;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Message;
import dev.docket.core.Range;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import dev.docket.grid.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class AnyReserveTest {
  @Property(seed = "2014", tries = 5_000)
  void smallReservesAgreeWithJGraphT(
      @ForAll @IntRange(min = 1, max = 8) int rows,
      @ForAll @IntRange(min = 1, max = 8) int columns,
      @ForAll long seed) {
    assessAndCheck(randomReserve(rows, columns, seed));
  }

  @Property(seed = "22", tries = 10_000)
  void rangesPinsAndPreviousLayoutsAgreeWithTryingEveryLayout(
      @ForAll @IntRange(min = 1, max = 4) int rows,
      @ForAll @IntRange(min = 1, max = 4) int columns,
      @ForAll long seed) {
    Reserve reserve = withWishes(randomReserve(rows, Math.min(columns, 12 / rows), seed), seed);
    LayoutCheck found = LayoutCheck.of(reserve);
    List<Grid> valid = EveryLayout.validFor(reserve);

    assertThat(found.isPossible()).isEqualTo(!valid.isEmpty());
    if (valid.isEmpty()) {
      String reason = String.valueOf(found.reason());
      boolean pinsAlone = !EveryLayout.validFor(ReasonCheck.unpinned(reserve)).isEmpty();
      assertThat(reason.startsWith("the pins alone")).as(reason).isEqualTo(pinsAlone);
      ReasonCheck.confirm(reserve, reason);
      return;
    }
    List<Grid> best = EveryLayout.bestFor(reserve);
    assertThat(requireNonNull(found.repaired()).ones()).isIn(best);
    Keeper.replay(reserve, found.plan(), String.valueOf(found.repaired()));
    if (found.plan().size() == 1) {
      long singles =
          valid.stream()
              .filter(layout -> EveryLayout.apart(layout, reserve.animals()) == 2)
              .count();
      assertThat(found.alternatives()).hasValue(singles - 1);
    }
  }

  @Property(seed = "23", tries = 8_000)
  void rangesPinsAndPreviousLayoutsAgreeWithJGraphT(
      @ForAll @IntRange(min = 2, max = 8) int rows,
      @ForAll @IntRange(min = 2, max = 8) int columns,
      @ForAll long seed) {
    Reserve reserve = withWishes(randomReserve(rows, columns, seed), seed);
    LayoutCheck found = assessAndCheck(reserve);
    Statistics.collect(found.isPossible() ? "possible" : kindOf(requireNonNull(found.reason())));
    Statistics.coverage(
        seen ->
            Stream.of(
                    "possible",
                    "quotas-disagree",
                    "wrong-total",
                    "starved",
                    "row-no-room",
                    "column-no-room",
                    "too-few",
                    "pinned too-many-pins",
                    "pinned starved",
                    "pinned too-few-for-pins")
                .forEach(outcome -> seen.check(outcome).count(times -> times >= 1)));
  }

  private static String kindOf(Message reason) {
    return reason.code().equals("pins-alone")
        ? "pinned " + ((Message) reason.arguments().get(0)).code()
        : reason.code();
  }

  @Property(seed = "64", tries = 15)
  void reservesWiderThanAWordAgreeWithJGraphT(
      @ForAll @IntRange(min = 60, max = 135) int longSide,
      @ForAll @IntRange(min = 2, max = 70) int shortSide,
      @ForAll boolean upright,
      @ForAll long seed) {
    Reserve reserve =
        upright
            ? randomReserve(longSide, shortSide, seed)
            : randomReserve(shortSide, longSide, seed);
    assessAndCheck(reserve);
    assessAndCheck(withWishes(reserve, seed));
  }

  @Test
  void oneStrayAnimalCanShiftEveryRowOfAStaircase() {
    // Row i has only pens i and i + 1 open, so the last column is filled by a shift in every row.
    int rows = 150;
    StringJoiner pens = new StringJoiner("/");
    for (int row = 0; row < rows; row++) {
      pens.add("x".repeat(row) + "10" + "x".repeat(rows - 1 - row));
    }
    List<Range> perColumn = new ArrayList<>(Collections.nCopies(rows + 1, Range.exactly(1)));
    perColumn.set(0, Range.exactly(0));
    Reserve reserve =
        Reserve.of(MarkedGrid.parse(pens.toString()), List.of(Range.exactly(1)), perColumn);

    assertThat(assessAndCheck(reserve).plan()).hasSize(rows);
  }

  @Test
  void theLargestReserveSendsHalfItsAnimalsDown() {
    String full = "1".repeat(2000) + "/";
    String empty = "0".repeat(2000) + "/";
    MarkedGrid pens = MarkedGrid.parse(full.repeat(1000) + empty.repeat(1000));
    List<Range> half = List.of(Range.exactly(1000));

    LayoutCheck found = LayoutCheck.of(Reserve.of(pens, half, half));

    assertThat(found.plan().size()).isEqualTo(1_000_000);
    Keeper.replay(found.reserve(), found.plan(), String.valueOf(found.repaired()));
  }

  private static LayoutCheck assessAndCheck(Reserve reserve) {
    LayoutCheck found = LayoutCheck.of(reserve);
    Optional<FlowOracle.Best> best = new FlowOracle(reserve).best();
    assertThat(found.isPossible()).as("%s", reserve.pens()).isEqualTo(best.isPresent());
    if (best.isEmpty()) {
      ReasonCheck.confirm(reserve, String.valueOf(found.reason()));
      return found;
    }
    assertThat(found.plan()).hasSize(best.get().moves()).isEqualTo(LayoutCheck.of(reserve).plan());
    Keeper.replay(reserve, found.plan(), String.valueOf(found.repaired()));
    Grid previous = reserve.previous();
    if (previous != null) {
      assertThat(requireNonNull(found.repaired()).ones().positions())
          .filteredOn(pen -> !previous.get(pen) && !reserve.pinned().get(pen))
          .hasSize(best.get().strangers());
    }
    return found;
  }

  /** Widens some quotas into ranges, pins some animals, and may add a previous layout. */
  static Reserve withWishes(Reserve exact, long seed) {
    Random random = new Random(seed ^ 0x5eed5eedL);
    Reserve ranged =
        Reserve.of(exact.pens(), widened(exact.rows(), random), widened(exact.columns(), random));
    Grid.Builder pinned = new Grid.Builder(exact.rows().size(), exact.columns().size());
    Grid.Builder previous = new Grid.Builder(exact.rows().size(), exact.columns().size());
    double pinnedShare = random.nextInt(4) * 0.15;
    for (int row = 0; row < exact.rows().size(); row++) {
      for (int column = 0; column < exact.columns().size(); column++) {
        if (exact.animals().get(row, column) && random.nextDouble() < pinnedShare) {
          pinned.set(row, column);
        }
        if (random.nextBoolean()) {
          previous.set(row, column);
        }
      }
    }
    Reserve held = ranged.withPinned(pinned.build());
    return random.nextInt(4) == 0 ? held : held.withPrevious(previous.build());
  }

  private static List<Range> widened(Lines lines, Random random) {
    int down = 1 + random.nextInt(3);
    int up = 1 + random.nextInt(3);
    List<Range> quotas = new ArrayList<>();
    for (int line = 0; line < lines.size(); line++) {
      int quota = lines.quota(line).least();
      quotas.add(new Range(Math.max(0, quota - random.nextInt(down)), quota + random.nextInt(up)));
    }
    return quotas;
  }

  /** Takes the quotas from a second scattering of the animals, which may ignore the closed pens. */
  static Reserve randomReserve(int rows, int columns, long seed) {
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
    return Reserve.of(
        new MarkedGrid(animals.build(), closed.build()),
        perRow.stream().map(Range::exactly).toList(),
        perColumn.stream().map(Range::exactly).toList());
  }
}
