package dev.docket.pens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Range;
import dev.docket.grid.Grid;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.flow.mincost.CapacityScalingMinimumCostFlow;
import org.jgrapht.alg.flow.mincost.MinimumCostFlowProblem.MinimumCostFlowProblemImpl;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;

/**
 * The best result by JGraphT, from the textbook network. Each row sends its least quota to the
 * columns, one animal through each open pen. A source gives the rows the other animals, up to their
 * ranges, and a sink takes them from the columns. A pen that is empty now costs one move, which
 * outweighs all the pens that were empty in the previous layout.
 */
public final class FlowOracle {
  private final Graph<Integer, DefaultWeightedEdge> network =
      new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);
  private final Map<DefaultWeightedEdge, Integer> capacities = new HashMap<>();
  private final int[] supply;
  private final int moveCost;
  private final boolean totalsFit;

  /**
   * The least cost of a reserve.
   *
   * @param strangers the animals that end in a pen that was empty in the previous layout
   */
  public record Best(int moves, int strangers) {}

  public FlowOracle(Reserve reserve) {
    int rows = reserve.rows().size();
    int source = rows + reserve.columns().size();
    int sink = source + 1;
    int animals = reserve.animals().count();
    Grid previous = reserve.previous();
    moveCost = previous == null ? 1 : animals + 1;
    supply = new int[sink + 1];
    supply[source] = animals;
    supply[sink] = -animals;
    IntStream.rangeClosed(0, sink).forEach(network::addVertex);
    for (int row = 0; row < rows; row++) {
      addQuota(source, row, reserve.rows().quota(row));
    }
    for (int column = 0; column < reserve.columns().size(); column++) {
      addQuota(rows + column, sink, reserve.columns().quota(column));
      for (int row = 0; row < rows; row++) {
        if (reserve.pinned().get(row, column)) {
          supply[row]--;
          supply[rows + column]++;
        } else if (!reserve.closed().get(row, column)) {
          int cost = reserve.animals().get(row, column) ? 0 : moveCost;
          cost += previous == null || previous.get(row, column) ? 0 : 1;
          network.setEdgeWeight(network.addEdge(row, rows + column), cost);
        }
      }
    }
    totalsFit = supply[source] >= 0 && supply[sink] <= 0;
  }

  private void addQuota(int from, int to, Range quota) {
    supply[from] -= quota.least();
    supply[to] += quota.least();
    if (!quota.isExact()) {
      DefaultWeightedEdge edge = network.addEdge(from, to);
      network.setEdgeWeight(edge, 0);
      capacities.put(edge, quota.most() - quota.least());
    }
  }

  /** Returns the best result, not counting pinned animals; empty if no layout meets the quotas. */
  public Optional<Best> best() {
    if (!totalsFit) {
      return Optional.empty();
    }
    var problem =
        new MinimumCostFlowProblemImpl<Integer, DefaultWeightedEdge>(
            network, node -> supply[node], edge -> capacities.getOrDefault(edge, 1));
    try {
      var solver = new CapacityScalingMinimumCostFlow<Integer, DefaultWeightedEdge>();
      int cost = (int) Math.round(solver.getMinimumCostFlow(problem).getCost());
      return Optional.of(new Best(cost / moveCost, cost % moveCost));
    } catch (IllegalArgumentException e) {
      assertThat(e).hasMessageContaining("no feasible solution");
      return Optional.empty();
    }
  }
}
