package dev.docket.pens;

import dev.docket.core.Message;
import dev.docket.core.Move;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a reserve needs. It is the detail of every {@code pen-layout} verdict.
 *
 * @param plan the fewest moves; empty if none is needed or none would help
 * @param repaired the layout after the plan; null if no layout meets the quotas
 * @param reason why no layout meets the quotas; null if one does
 */
public record LayoutCheck(
    Reserve reserve, Plan plan, @Nullable MarkedGrid repaired, @Nullable Message reason) {

  /** Finds the fewest moves that give every row and column its quota, or why none can. */
  public static LayoutCheck of(Reserve reserve) {
    return of(reserve, false);
  }

  /**
   * Finds the fewest moves. Among those, it seeks first the result nearest to the previous layout,
   * then to send animals back to their own pens, and last, if asked, the shortest walk.
   */
  public static LayoutCheck of(Reserve reserve, boolean shortestWalk) {
    Message wrongTotal = Impossibility.ofTotals(reserve);
    if (wrongTotal != null) {
      return new LayoutCheck(reserve, Plan.NONE, null, wrongTotal);
    }
    CheapestFlow flow = new CheapestFlow(reserve);
    if (!flow.settle()) {
      return new LayoutCheck(reserve, Plan.NONE, null, Impossibility.behind(reserve, flow));
    }
    if (reserve.previous() != null) {
      flow.favour(reserve.previous());
    }
    List<Move> home = reserve.residents().haveEarlierPens() ? sendHome(reserve, flow) : List.of();
    Grid after = flow.animals();
    Plan plan = Plan.between(reserve.animals(), after, home, shortestWalk);
    return new LayoutCheck(reserve, plan, new MarkedGrid(after, reserve.closed()), null);
  }

  /** Sends back each animal that can go to its own pen at no cost, and returns those moves. */
  private static List<Move> sendHome(Reserve reserve, CheapestFlow flow) {
    Grid after = flow.animals();
    List<Move> wishes = new ArrayList<>(reserve.residents().waysBack());
    wishes.removeIf(move -> reserve.animals().get(move.to()));
    // Those that the layout already allows come first, so that no other wish spoils them.
    wishes.sort(Comparator.comparing(move -> after.get(move.from()) || !after.get(move.to())));
    flow.keepOnlyCheapest();
    List<Move> granted = new ArrayList<>();
    Set<Integer> taken = new HashSet<>();
    for (Move move : wishes) {
      if (!taken.contains(PackedPens.of(move.to())) && flow.include(move)) {
        taken.add(PackedPens.of(move.to()));
        granted.add(move);
      }
    }
    return granted;
  }

  public boolean isPossible() {
    return reason == null;
  }

  /** Counts the other single moves that would do; empty unless the plan is a single move. */
  OptionalLong alternatives() {
    return plan.size() == 1
        ? OptionalLong.of(SingleMoves.count(reserve) - 1)
        : OptionalLong.empty();
  }

  /** Says each move with the names of its animal and its pens. */
  List<Message> namedPlan() {
    return PackedPens.onDemand(
        plan.size(),
        index -> {
          Move move = plan.get(index);
          return reserve.labels().move(reserve.residents().nameAt(move.from()), move);
        });
  }
}
