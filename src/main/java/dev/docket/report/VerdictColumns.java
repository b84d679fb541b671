package dev.docket.report;

import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Column;
import java.util.ArrayList;
import java.util.List;

/** The columns of a table of verdicts, which every tabular report shares. */
public final class VerdictColumns {
  private static final List<Column> FIRST =
      List.of(
          new Column("file", Column.Type.TEXT),
          new Column("line", Column.Type.INTEGER),
          new Column("id", Column.Type.TEXT),
          new Column("verdict", Column.Type.WORD));

  private VerdictColumns() {}

  /** Returns file, line, id and verdict, then the evaluator's own, the kept ones, and warnings. */
  public static List<Column> all(Assessor assessor, Carried carried) {
    List<Column> all = new ArrayList<>(FIRST);
    all.addAll(assessor.judge().columns());
    for (String name : keptNames(assessor, carried)) {
      all.add(new Column(name, Column.Type.TEXT));
    }
    all.add(new Column("warnings", Column.Type.CODES));
    return all;
  }

  /** Names the kept columns. One whose name docket already uses gains the prefix {@code input_}. */
  public static List<String> keptNames(Assessor assessor, Carried carried) {
    List<String> names = new ArrayList<>(carried.keep());
    names.addAll(List.of("evaluator", "warnings"));
    FIRST.forEach(column -> names.add(column.name()));
    assessor.judge().columns().forEach(column -> names.add(column.name()));
    int kept = carried.keep().size();
    return Column.distinct(names, i -> i < kept).subList(0, kept);
  }
}
