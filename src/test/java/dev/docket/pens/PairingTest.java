package dev.docket.pens;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Move;
import dev.docket.core.Range;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import dev.docket.grid.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.KuhnMunkresMinimalWeightBipartitePerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.junit.jupiter.api.Test;

/** Which animal goes to which pen. */
class PairingTest {
  @Property(seed = "7", tries = 2_000)
  void theShortestWalkAgreesWithTryingEveryPairing(
      @ForAll @IntRange(min = 1, max = 7) int moves, @ForAll long seed) {
    List<Position> pens = shuffledPens(6, 9, seed);
    List<Position> sources = pens.subList(0, moves);
    List<Position> targets = pens.subList(moves, 2 * moves);

    Plan plan = shortest(sources, targets, 9);

    assertThat(plan.walk()).isEqualTo(leastWalk(sources, targets));
  }

  @Property(seed = "8", tries = 10)
  void longerPlansAgreeWithJGraphT(@ForAll long seed) {
    List<Position> pens = shuffledPens(30, 30, seed);
    List<Position> sources = pens.subList(0, 80);
    List<Position> targets = pens.subList(80, 160);
    Graph<Position, DefaultWeightedEdge> graph =
        new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    pens.subList(0, 160).forEach(graph::addVertex);
    for (Position from : sources) {
      targets.forEach(to -> graph.setEdgeWeight(graph.addEdge(from, to), walk(from, to)));
    }
    var peer =
        new KuhnMunkresMinimalWeightBipartitePerfectMatching<>(
            graph, new HashSet<>(sources), new HashSet<>(targets));

    assertThat(shortest(sources, targets, 30).walk())
        .isEqualTo(Math.round(peer.getMatching().getWeight()));
  }

  @Test
  void pastTheLimitTheWalkIsAnEstimateThatStillBeatsReadingOrder() {
    List<Position> pens = shuffledPens(100, 100, 1);
    List<Position> sources = pens.subList(0, 2001);
    List<Position> targets = pens.subList(2001, 4002);

    Plan estimated = shortest(sources, targets, 100);
    Plan exact = shortest(sources.subList(1, 2001), targets.subList(1, 2001), 100);
    Plan inOrder = Plan.between(grid(sources, 100), grid(targets, 100), List.of(), false);

    assertThat(exact.walkIsEstimated()).isFalse();
    assertThat(estimated.walkIsEstimated()).isTrue();
    assertThat(estimated.walk()).isLessThan(inOrder.walk() / 4);
  }

  @Property(seed = "9", tries = 10_000)
  void noAnimalIsKeptFromItsOwnPenThatCouldGoBackAsWell(
      @ForAll boolean ranged, @ForAll boolean shortestWalk, @ForAll long seed) {
    Reserve exact = AnyReserveTest.randomReserve(3, 4, seed);
    Reserve bare = ranged ? AnyReserveTest.withWishes(exact, seed) : exact;
    List<Position> earlier = shuffledPens(3, 4, seed + 1).subList(0, bare.animals().count());
    Grid.Builder previous = new Grid.Builder(3, 4);
    earlier.forEach(pen -> previous.set(pen.row() - 1, pen.column() - 1));
    Reserve reserve =
        bare.withPrevious(previous.build())
            .with(LineNames.NONE, new Residents(bare.animals(), List.of(), earlier));

    LayoutCheck found = LayoutCheck.of(reserve, shortestWalk);

    List<Grid> best = EveryLayout.bestFor(reserve);
    assertThat(found.isPossible()).isEqualTo(!best.isEmpty());
    if (found.isPossible()) {
      assertThat(requireNonNull(found.repaired()).ones()).isIn(best);
      Keeper.replay(reserve, found.plan(), String.valueOf(found.repaired()));
      List<Move> waysBack = reserve.residents().waysBack();
      List<Move> made = waysBack.stream().filter(found.plan()::contains).toList();
      List<Grid> rivals =
          best.stream().filter(after -> made.stream().allMatch(m -> allows(after, m))).toList();
      assertThat(waysBack)
          .filteredOn(back -> !made.contains(back) && !reserve.animals().get(back.to()))
          .noneMatch(back -> rivals.stream().anyMatch(after -> allows(after, back)));
    }
  }

  @Test
  void goingBackToItsOwnPenComesBeforeAShorterWalk() {
    Grid now = Grid.parse("1001/0000");
    List<Position> earlier = List.of(new Position(2, 4), new Position(2, 1));
    Reserve reserve =
        Reserve.of(
                new MarkedGrid(now, Grid.empty(2, 4)),
                List.of(Range.exactly(0), Range.exactly(2)),
                List.of(new Range(0, 1)))
            .withPrevious(Grid.parse("0000/1001"));

    assertThat(LayoutCheck.of(reserve, true).plan()).hasToString("[(1,1)->(2,1), (1,4)->(2,4)]");
    assertThat(
            LayoutCheck.of(
                    reserve.with(LineNames.NONE, new Residents(now, List.of(), earlier)), true)
                .plan())
        .hasToString("[(1,1)->(2,4), (1,4)->(2,1)]");
  }

  private static boolean allows(Grid after, Move move) {
    return !after.get(move.from()) && after.get(move.to());
  }

  private static Plan shortest(List<Position> sources, List<Position> targets, int side) {
    Plan plan = Plan.between(grid(sources, side), grid(targets, side), List.of(), true);
    assertThat(plan.stream().map(Move::from).toList()).isEqualTo(grid(sources, side).positions());
    assertThat(grid(plan.stream().map(Move::to).toList(), side)).isEqualTo(grid(targets, side));
    assertThat(plan.walk()).isEqualTo(plan.stream().mapToInt(m -> walk(m.from(), m.to())).sum());
    return plan;
  }

  private static int leastWalk(List<Position> sources, List<Position> targets) {
    int least = sources.isEmpty() ? 0 : Integer.MAX_VALUE;
    for (Position target : targets) {
      List<Position> others = new ArrayList<>(targets);
      others.remove(target);
      int rest = leastWalk(sources.subList(1, sources.size()), others);
      least = Math.min(least, walk(sources.get(0), target) + rest);
    }
    return least;
  }

  private static int walk(Position from, Position to) {
    return Math.abs(from.row() - to.row()) + Math.abs(from.column() - to.column());
  }

  private static List<Position> shuffledPens(int rows, int columns, long seed) {
    List<Position> pens = new ArrayList<>();
    IntStream.range(0, rows * columns)
        .forEach(pen -> pens.add(new Position(pen / columns + 1, pen % columns + 1)));
    Collections.shuffle(pens, new Random(seed));
    return pens;
  }

  private static Grid grid(List<Position> pens, int side) {
    Grid.Builder grid = new Grid.Builder(side, side);
    pens.forEach(pen -> grid.set(pen.row() - 1, pen.column() - 1));
    return grid.build();
  }
}
