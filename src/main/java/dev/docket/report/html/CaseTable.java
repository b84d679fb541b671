package dev.docket.report.html;

import dev.docket.core.Breakdown;
import dev.docket.core.Carried;
import dev.docket.core.Column;
import dev.docket.core.Messages;
import dev.docket.core.VerdictKind;
import dev.docket.report.KeptColumns;
import dev.docket.report.SectionFacts;
import dev.docket.report.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The columns of a table of cases. One that is empty in every row is left out. */
public final class CaseTable {
  private record FilledColumn(TableColumn column, Function<ShownCase, TableCell> cell) {}

  private final SectionFacts facts;
  private final List<String> chapters;
  private final List<FilledColumn> before = new ArrayList<>();
  private final List<FilledColumn> after = new ArrayList<>();
  private final Map<FilledColumn, String> notes = new LinkedHashMap<>();
  private final List<TableColumn> columnsBefore;
  private final List<TableColumn> columnsAfter;

  CaseTable(
      SectionFacts facts,
      Drawings drawings,
      Carried carried,
      List<ShownCase> cases,
      List<String> chapters,
      Words words) {
    this.chapters = chapters;
    this.facts = facts;
    addWho(carried, words);
    int afterKept = before.size();
    List<CaseColumn> added = drawings.caseColumns();
    for (int i = 0; i < added.size(); i++) {
      int at = i;
      Column column = new Column("", added.get(i).type());
      before.add(
          plain(
              TableColumn.of(added.get(i).heading(), column.type()),
              shown -> TableColumn.text(column, shown.viewCells().get(at), words)));
    }
    after.add(
        plain(
            new TableColumn(words.say("column.finding"), "prose"),
            shown -> shown.finding().map(m -> words.of(m, Shortened.SENTENCE)).orElse("")));
    addEvaluatorsOwn(drawings, words.from(facts.assessor().declaration().messages()));
    Column warnings = new Column("warnings", Column.Type.CODES);
    after.add(
        plain(
            TableColumn.of(warnings, words),
            shown ->
                Messages.excerpt(
                    String.join("; ", shown.namedWarnings(words)), Shortened.SENTENCE)));
    after.add(plain(new TableColumn(words.say("source"), "origin"), ShownCase::origin));
    renameKept(afterKept, words.say("column.verdict"));
    Predicate<FilledColumn> empty =
        column -> cases.stream().allMatch(shown -> column.cell.apply(shown).text().isEmpty());
    before.removeIf(empty);
    after.removeIf(empty);
    notes.keySet().retainAll(after);
    columnsBefore = before.stream().map(FilledColumn::column).toList();
    columnsAfter = after.stream().map(FilledColumn::column).toList();
  }

  public List<String> chapters() {
    return chapters;
  }

  public SectionFacts facts() {
    return facts;
  }

  /** Returns the columns that stand before the verdict, or those after it. */
  public List<TableColumn> columns(boolean beforeVerdict) {
    return beforeVerdict ? columnsBefore : columnsAfter;
  }

  /** Returns what the evaluator's messages {@code about.column.NAME} say of the columns shown. */
  public List<String> notes() {
    return List.copyOf(notes.values());
  }

  public List<TableCell> cells(ShownCase shown, boolean beforeVerdict) {
    List<TableCell> cells = new ArrayList<>();
    for (FilledColumn column : beforeVerdict ? before : after) {
      cells.add(column.cell.apply(shown));
    }
    return cells;
  }

  private void addWho(Carried carried, Words words) {
    before.add(plain(new TableColumn(words.say("column.id"), "id"), ShownCase::id));
    KeptColumns kept = new KeptColumns(carried.keep());
    for (int i = 0; i < carried.keep().size(); i++) {
      int at = i;
      String style = kept.content(i) == KeptColumns.Content.NAME ? "who" : "";
      before.add(
          new FilledColumn(
              new TableColumn(Shortened.text(carried.keep().get(i)), style),
              shown -> new TableCell(shown.kept().get(at), null, kept.content(at))));
    }
    carried
        .groupBy()
        .filter(header -> !carried.keep().contains(header))
        .map(header -> new TableColumn(Shortened.text(header), ""))
        .ifPresent(column -> before.add(plain(column, ShownCase::shownGroup)));
  }

  /** The job's own columns stand between the id and {@code end}. */
  private void renameKept(int end, String verdictHeading) {
    List<String> headings = new ArrayList<>();
    Stream.concat(before.stream(), after.stream())
        .forEach(one -> headings.add(one.column.heading()));
    headings.add(verdictHeading);
    List<String> names = Column.distinct(headings, i -> i > 0 && i < end);
    for (int i = 1; i < end; i++) {
      FilledColumn kept = before.get(i);
      before.set(
          i, new FilledColumn(new TableColumn(names.get(i), kept.column.style()), kept.cell));
    }
  }

  private void addEvaluatorsOwn(Drawings drawings, Words own) {
    List<Column> columns = facts.assessor().judge().columns();
    for (int i = 0; i < columns.size(); i++) {
      int at = i;
      Column column = columns.get(i);
      List<String> order =
          column.name().equals("chapter")
              ? chapters
              : column.type() == Column.Type.WORD ? order(column, drawings) : List.of();
      FilledColumn filled =
          new FilledColumn(
              TableColumn.of(column, own),
              shown -> {
                Object value = shown.cells().get(at);
                int place = order.indexOf(value.toString());
                return new TableCell(
                    TableColumn.text(column, value, own), place < 0 ? null : place, null);
              });
      after.add(filled);
      facts
          .assessor()
          .declaration()
          .messages()
          .find("about.column." + column.name())
          .ifPresent(note -> notes.put(filled, own.sentence(note, Shortened.SENTENCE)));
    }
  }

  /** Orders a column's words as its breakdown does, or its view, or else as the verdicts stand. */
  private List<String> order(Column column, Drawings drawings) {
    for (Breakdown breakdown : facts.assessor().judge().breakdowns()) {
      if (breakdown.name().equals(column.name())) {
        return breakdown.order();
      }
    }
    List<VerdictKind> verdicts = facts.assessor().declaration().verdicts();
    return drawings
        .wordOrders()
        .getOrDefault(column.name(), verdicts.stream().map(VerdictKind::name).toList());
  }

  private static FilledColumn plain(TableColumn column, Function<ShownCase, String> text) {
    return new FilledColumn(column, shown -> TableCell.of(text.apply(shown)));
  }
}
