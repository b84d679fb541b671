package dev.docket.pens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.flow.mincost.CapacityScalingMinimumCostFlow;
import org.jgrapht.alg.flow.mincost.MinimumCostFlowProblem.MinimumCostFlowProblemImpl;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;

/**
 * The fewest moves by JGraphT, from the textbook network: each row sends its quota to the columns,
 * one animal through each open pen, and a pen that is empty now costs one move.
 */
public final class FlowOracle {
  private final Reserve reserve;
  private final Graph<Integer, DefaultWeightedEdge> network =
      new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);

  public FlowOracle(Reserve reserve) {
    this.reserve = reserve;
    int rows = reserve.rows().size();
    IntStream.range(0, rows + reserve.columns().size()).forEach(network::addVertex);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < reserve.columns().size(); column++) {
        if (!reserve.closed().get(row, column)) {
          network.setEdgeWeight(
              network.addEdge(row, rows + column), reserve.animals().get(row, column) ? 0 : 1);
        }
      }
    }
  }

  /** Returns the fewest moves; empty if no layout meets the quotas. */
  public OptionalInt fewestMoves() {
    long animals = reserve.animals().count();
    if (animals != reserve.rows().totalQuota() || animals != reserve.columns().totalQuota()) {
      return OptionalInt.empty();
    }
    int rows = reserve.rows().size();
    var problem =
        new MinimumCostFlowProblemImpl<Integer, DefaultWeightedEdge>(
            network,
            node ->
                node < rows ? reserve.rows().quota(node) : -reserve.columns().quota(node - rows),
            pen -> 1);
    try {
      var solver = new CapacityScalingMinimumCostFlow<Integer, DefaultWeightedEdge>();
      return OptionalInt.of((int) Math.round(solver.getMinimumCostFlow(problem).getCost()));
    } catch (IllegalArgumentException e) {
      assertThat(e).hasMessageContaining("no feasible solution");
      return OptionalInt.empty();
    }
  }
}
