package dev.docket.pens;

import dev.docket.core.Message;
import dev.docket.core.Move;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import dev.docket.grid.Position;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What a reserve needs. It is the detail of every {@code pen-layout} verdict.
 *
 * @param plan the fewest moves, each made on demand; empty if none is needed or none would help
 * @param repaired the layout after the plan; null if no layout meets the quotas
 * @param reason why no layout meets the quotas; null if one does
 */
public record Assessment(
    Reserve reserve, List<Move> plan, @Nullable MarkedGrid repaired, @Nullable Message reason) {

  /** Finds the fewest moves that give every row and column its quota, or why none can. */
  public static Assessment of(Reserve reserve) {
    long byRows = reserve.rows().totalQuota();
    long byColumns = reserve.columns().totalQuota();
    long animals = reserve.animals().count();
    if (byRows != byColumns) {
      Message rows = Text.PENS.get("row-count", (long) reserve.rows().size());
      Message columns = Text.PENS.get("column-count", (long) reserve.columns().size());
      return impossible(
          reserve, Text.PENS.get("quotas-disagree", byRows, rows, byColumns, columns));
    }
    if (animals != byRows) {
      return impossible(reserve, Text.PENS.get("wrong-total", animals, byRows));
    }
    CheapestFlow flow = new CheapestFlow(reserve);
    if (!flow.settle()) {
      return impossible(reserve, Bottleneck.behind(reserve, flow).describe());
    }
    Grid after = flow.animals();
    return new Assessment(
        reserve, new Plan(reserve.animals(), after), new MarkedGrid(after, reserve.closed()), null);
  }

  private static Assessment impossible(Reserve reserve, Message reason) {
    return new Assessment(reserve, List.of(), null, reason);
  }

  public boolean isPossible() {
    return reason == null;
  }

  /** Counts the other single moves that would do; empty unless the plan is a single move. */
  public OptionalInt alternatives() {
    if (plan.size() != 1) {
      return OptionalInt.empty();
    }
    Position from = plan.get(0).from();
    Position to = plan.get(0).to();
    // A move within a row changes only two columns, so the same move in another row does as well.
    int working = 0;
    if (from.row() == to.row()) {
      for (int row = 0; row < reserve.rows().size(); row++) {
        working += canMove(row, from.column() - 1, row, to.column() - 1) ? 1 : 0;
      }
    } else if (from.column() == to.column()) {
      for (int column = 0; column < reserve.columns().size(); column++) {
        working += canMove(from.row() - 1, column, to.row() - 1, column) ? 1 : 0;
      }
    } else {
      working = 1;
    }
    return OptionalInt.of(working - 1);
  }

  private boolean canMove(int fromRow, int fromColumn, int toRow, int toColumn) {
    return reserve.animals().get(fromRow, fromColumn)
        && !reserve.animals().get(toRow, toColumn)
        && !reserve.closed().get(toRow, toColumn);
  }
}
