package dev.docket.report.html;

import dev.docket.core.Carried;
import dev.docket.core.Column;
import dev.docket.report.wording.SectionFacts;
import dev.docket.report.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** The columns of a table of cases. One that is empty in every row is left out. */
public final class CaseTable {
  private record Shown(TableColumn column, Function<ShownCase, String> text) {}

  private final SectionFacts facts;
  private final List<TableColumn> columnsBefore;
  private final List<TableColumn> columnsAfter;
  private final List<Shown> before = new ArrayList<>();
  private final List<Shown> after = new ArrayList<>();

  CaseTable(SectionFacts facts, Carried carried, List<ShownCase> cases, Words words) {
    this.facts = facts;
    before.add(new Shown(new TableColumn(words.say("column.id"), "id"), ShownCase::id));
    for (int i = 0; i < carried.keep().size(); i++) {
      int at = i;
      before.add(new Shown(users(carried.keep().get(i)), shown -> shown.kept().get(at)));
    }
    after.add(
        new Shown(
            new TableColumn(words.say("column.finding"), "prose"),
            shown -> shown.finding().map(m -> words.of(m, Shortened.SENTENCE)).orElse("")));
    Words own = words.from(facts.assessor().declaration().messages());
    List<Column> columns = facts.assessor().judge().columns();
    for (int i = 0; i < columns.size(); i++) {
      int at = i;
      after.add(
          new Shown(
              TableColumn.of(columns.get(i), own),
              shown -> TableColumn.text(columns.get(at), shown.cells().get(at), own)));
    }
    Column warnings = new Column("warnings", Column.Type.CODES);
    after.add(
        new Shown(
            TableColumn.of(warnings, words),
            shown -> TableColumn.text(warnings, shown.warnings(), words)));
    after.add(new Shown(new TableColumn(words.say("source"), "origin"), ShownCase::origin));
    Predicate<Shown> empty = c -> cases.stream().allMatch(shown -> c.text.apply(shown).isEmpty());
    before.removeIf(empty);
    after.removeIf(empty);
    columnsBefore = before.stream().map(Shown::column).toList();
    columnsAfter = after.stream().map(Shown::column).toList();
  }

  private static TableColumn users(String name) {
    return new TableColumn(Shortened.text(name), "");
  }

  public SectionFacts facts() {
    return facts;
  }

  /** Returns the columns that stand before the verdict, or those after it. */
  public List<TableColumn> columns(boolean beforeVerdict) {
    return beforeVerdict ? columnsBefore : columnsAfter;
  }

  public List<String> cells(ShownCase shown, boolean beforeVerdict) {
    List<String> cells = new ArrayList<>();
    for (Shown column : beforeVerdict ? before : after) {
      cells.add(column.text.apply(shown));
    }
    return cells;
  }
}
