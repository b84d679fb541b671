package dev.docket.report.xlsx;

import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Verdict;
import dev.docket.report.SectionFacts;
import dev.docket.report.VerdictColumns;
import dev.docket.report.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The sheet of one evaluator's verdicts. The kept columns come early, as they say who it is. */
record VerdictSheet(Assessor assessor, int kept, int own, SheetPlan sheet) {
  private static final int FILE = 0;
  private static final int LINE = 1;
  private static final int ID = 2;
  private static final int VERDICT = 3;
  private static final int FIRST_KEPT = 4;

  static VerdictSheet of(Assessor assessor, Carried carried, Words shared) {
    Words words = shared.from(assessor.declaration().messages());
    List<Column> columns =
        new ArrayList<>(VerdictColumns.all(assessor, carried).subList(0, FIRST_KEPT));
    carried.keep().forEach(name -> columns.add(new Column(name, Column.Type.TEXT)));
    columns.add(new Column("finding", Column.Type.MESSAGE));
    columns.addAll(assessor.judge().columns());
    columns.add(new Column("warnings", Column.Type.CODES));
    List<String> headings = new ArrayList<>();
    IntPredicate isKept = i -> i >= FIRST_KEPT && i < FIRST_KEPT + carried.keep().size();
    for (int i = 0; i < columns.size(); i++) {
      String name = columns.get(i).name();
      headings.add(isKept.test(i) ? words.of(name) : words.heading("column", name));
    }
    String title = SectionFacts.titleOf(assessor, shared);
    return new VerdictSheet(
        assessor,
        carried.keep().size(),
        assessor.judge().columns().size(),
        new SheetPlan(
            title, columns, Column.distinct(headings, isKept), words, VERDICT, ID + 1, false));
  }

  @Nullable Object cell(Case subject, Verdict verdict, int column) {
    int finding = FIRST_KEPT + kept;
    if (column > finding) {
      return column > finding + own ? verdict.warnings() : verdict.cell(column - finding - 1);
    } else if (column == finding) {
      return assessor.judge().describe(verdict).orElse(null);
    }
    return switch (column) {
      case FILE -> subject.origin().file();
      case LINE -> subject.origin().line();
      case ID -> subject.id();
      case VERDICT -> verdict.kind().name();
      default -> subject.carried(column - FIRST_KEPT);
    };
  }
}
