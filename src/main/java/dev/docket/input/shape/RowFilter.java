package dev.docket.input.shape;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Findings;
import dev.docket.core.Message;
import dev.docket.core.SetupException;
import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A job's conditions on rows, all of which must hold. It remembers which of their columns it has
 * met, so it serves one run. Threads may share it.
 */
public final class RowFilter {
  /** Why a row that the filter leaves out is context. */
  public static final Message CAUSE = INPUT.get("filtered-out");

  private final List<Condition> conditions = new ArrayList<>();
  private final Set<String> columnsMet = ConcurrentHashMap.newKeySet();

  private RowFilter() {}

  /**
   * Makes the filter of a job's {@code where}.
   *
   * @param where the values to keep, by column; after a column that ends in "!", those to leave out
   * @throws SetupException if an entry is no condition
   */
  public static RowFilter of(Map<String, List<String>> where) {
    RowFilter filter = new RowFilter();
    where.forEach((column, values) -> filter.conditions.add(Condition.of(column, values)));
    return filter;
  }

  public boolean isEmpty() {
    return conditions.isEmpty();
  }

  /** Finds the conditions' columns in the header of a table that is going to be read. */
  public Bound bind(List<String> names) {
    Bound bound = new Bound();
    for (Condition condition : conditions) {
      int column = find(condition.column(), names);
      if (column < 0) {
        bound.remarks.add(INPUT.get("column-absent", condition.column()));
      } else {
        columnsMet.add(condition.column());
        bound.tests.add(new ColumnTest(column, condition));
      }
    }
    return bound;
  }

  /** Returns a failure for each column that no file had. Ask once every file has been read. */
  public Findings findings() {
    List<Findings.Notice> failures = new ArrayList<>();
    for (Condition condition : conditions) {
      if (!columnsMet.contains(condition.column())) {
        failures.add(new Findings.Notice(INPUT.get("column-nowhere", condition.column()), true));
      }
    }
    return failures.isEmpty() ? Findings.NONE : new Findings(Map.of(), failures, List.of());
  }

  /** Returns the column that is spelt just so, else the first that matches as headers do, or -1. */
  private static int find(String wanted, List<String> names) {
    int exact = names.indexOf(wanted);
    return exact >= 0
        ? exact
        : names.stream().map(CellText::key).toList().indexOf(CellText.key(wanted));
  }

  private record ColumnTest(int column, Condition condition) {}

  /** The filter under one header. A condition whose column is not there keeps every row. */
  public static final class Bound {
    private final List<ColumnTest> tests = new ArrayList<>();
    private final List<Message> remarks = new ArrayList<>();

    private Bound() {}

    public boolean keeps(String[] cells) {
      for (int i = 0; i < tests.size(); i++) {
        ColumnTest test = tests.get(i);
        if (!test.condition.holdsFor(test.column < cells.length ? cells[test.column] : "")) {
          return false;
        }
      }
      return true;
    }

    /** Names the columns that the header lacks. */
    public List<Message> remarks() {
      return remarks;
    }
  }
}
