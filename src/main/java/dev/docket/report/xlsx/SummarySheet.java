package dev.docket.report.xlsx;

import dev.docket.core.Carried;
import dev.docket.core.Severity;
import dev.docket.report.CountTable;
import dev.docket.report.Fact;
import dev.docket.report.RunFacts;
import dev.docket.report.SectionFacts;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Worksheet;

/** The summary sheet, written from top to bottom. */
final class SummarySheet {
  private static final int LABEL_WIDTH = 44;
  private static final int NUMBER_WIDTH = 15;
  private static final int LAST_COLUMN = 6;
  private static final int CHARACTERS_IN_A_LINE = 125;
  private static final double LINE_HEIGHT = 15;
  private static final String COUNT = "#,##0";

  private final Worksheet sheet;
  private final RunFacts run;
  private final Words words;
  private int row;

  SummarySheet(Worksheet sheet, RunFacts run) {
    this.sheet = sheet;
    this.run = run;
    this.words = run.words();
  }

  /**
   * Writes and finishes the sheet.
   *
   * @param remarks what a reader should know of the other sheets
   * @param reasons the heading of each rejection code
   */
  void write(Carried carried, List<String> remarks, Map<String, String> reasons)
      throws IOException {
    Summary summary = run.summary();
    sheet.hideGridLines();
    sheet.width(0, LABEL_WIDTH);
    int widest = run.sections().stream().mapToInt(s -> s.total().counts().size()).max().orElse(0);
    for (int column = 1; column <= Math.max(LAST_COLUMN, widest + 2); column++) {
      sheet.width(column, NUMBER_WIDTH);
    }
    title(words.of(summary.title()), 16);
    paragraph(run.stamp());
    run.failures().forEach(this::banner);
    run.questions().forEach(question -> question.lines(false).forEach(this::paragraph));
    run.notices().forEach(this::paragraph);
    remarks.forEach(this::paragraph);
    row++;
    fact(new Fact(words.say("cases"), summary.cases()));
    fact(new Fact(words.say("need-attention"), run.needAttention()));
    fact(new Fact(words.say("not-judged"), run.notJudged()));
    if (run.tellsOfInput()) {
      fact(new Fact(words.say("rejected"), summary.rejected()));
    }
    if (summary.context() > 0) {
      paragraph(words.say("context-records", summary.context()));
    }
    run.sections().forEach(section -> section(section, carried));
    List<Fact> rejections = new ArrayList<>();
    summary
        .rejections()
        .forEach((code, n) -> rejections.add(new Fact(reasons.getOrDefault(code, code), n)));
    facts(words.say("rejections"), rejections);
    sheet.finish();
  }

  private void section(SectionFacts section, Carried carried) {
    row++;
    title(section.title(), 13);
    section.method().forEach(this::paragraph);
    SectionFacts.columnNotes(section.assessor(), words).forEach(this::paragraph);
    headings(List.of(words.say("column.verdict"), words.say("cases"), "%"));
    long cases = section.total().cases();
    section
        .total()
        .counts()
        .forEach(
            (kind, count) -> {
              SheetStyle.text(sheet, row, 0, section.verdict(kind));
              SheetStyle.coloured(sheet.style(row, 0), kind.severity()).set();
              number(1, count, COUNT);
              number(2, count / (double) Math.max(1, cases), "0.0%");
              row++;
            });
    section.groups(carried).ifPresent(table -> counts(table, section));
    section.breakdowns().values().forEach(table -> counts(table, section));
    facts(words.say("notes"), section.notes());
    facts(words.say("options"), section.options());
  }

  private void counts(CountTable table, SectionFacts section) {
    List<String> headings = new ArrayList<>(List.of(table.title(), words.say("cases")));
    section.total().counts().keySet().forEach(kind -> headings.add(section.verdict(kind)));
    headings.add(words.say("need-attention"));
    headings(headings);
    for (CountTable.Row line : table.rows()) {
      SheetStyle.text(sheet, row, 0, line.label());
      int column = 1;
      number(column++, line.cases(), COUNT);
      for (long count : line.counts().values()) {
        number(column++, count, COUNT);
      }
      if (line.anyJudged()) {
        number(column, line.needAttention() / (double) line.cases(), "0%");
      }
      row++;
    }
  }

  private void facts(String title, List<Fact> facts) {
    if (!facts.isEmpty()) {
      headings(List.of(title, ""));
      facts.forEach(this::fact);
    }
  }

  private void fact(Fact fact) {
    SheetStyle.text(sheet, row, 0, fact.label());
    sheet.style(row, 0).wrapText(true).set();
    if (fact.value() instanceof Long count) {
      number(1, count, COUNT);
    } else {
      String text = words.of(fact.value());
      SheetStyle.text(sheet, row, 1, text);
      sheet
          .style(row, 1)
          .horizontalAlignment(text.length() < NUMBER_WIDTH ? "right" : "left")
          .set();
    }
    row++;
  }

  private void number(int column, Number value, String format) {
    sheet.value(row, column, value);
    sheet.style(row, column).format(format).set();
  }

  private void headings(List<String> headings) {
    row++;
    for (int column = 0; column < headings.size(); column++) {
      SheetStyle.text(sheet, row, column, headings.get(column));
      String side = column == 0 ? "left" : "right";
      SheetStyle.heading(sheet.style(row, column)).horizontalAlignment(side).wrapText(true).set();
    }
    row++;
  }

  private void title(String text, int size) {
    SheetStyle.text(sheet, row, 0, text);
    sheet.style(row, 0).bold().fontSize(size).set();
    sheet.rowHeight(row++, size * 1.6);
  }

  private void paragraph(String text) {
    across(text).fontColor(SheetStyle.QUIET).set();
  }

  private void banner(String text) {
    SheetStyle.coloured(across(text), Severity.SERIOUS).set();
  }

  /** A merged cell does not grow to fit its text, so its height is estimated. */
  private StyleSetter across(String text) {
    SheetStyle.text(sheet, row, 0, text);
    sheet.rowHeight(row, LINE_HEIGHT * (1 + Math.floorDiv(text.length(), CHARACTERS_IN_A_LINE)));
    row++;
    return sheet
        .range(row - 1, 0, row - 1, LAST_COLUMN)
        .style()
        .merge()
        .wrapText(true)
        .verticalAlignment("top");
  }
}
