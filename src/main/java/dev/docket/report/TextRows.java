package dev.docket.report;

import dev.docket.core.Assessor;
import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Origin;
import dev.docket.core.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Verdicts as lines for a person at a terminal. */
record TextRows(Assessor assessor, ReportContext context, boolean generated, ByteRows out)
    implements RowFormat {

  @Override
  public void write(Case subject, Verdict verdict) {
    Language language = context.language();
    StringBuilder line = new StringBuilder(generated ? "" : place(subject.origin()) + " ");
    if (!subject.origin().group().isEmpty()) {
      line.append('(').append(subject.origin().group()).append(") ");
    }
    line.append(who(subject));
    line.append(assessor.declaration().label("verdict." + verdict.kind().name(), language));
    Optional<Message> sentence = assessor.judge().describe(verdict);
    line.append(sentence.isPresent() ? ": " + sentence.get().in(language) : cells(verdict));
    for (Message warning : verdict.warnings()) {
      line.append(" [").append(warning.in(language)).append(']');
    }
    out.text(Cells.printable(line.toString()) + "\n");
    List<String> sketch = assessor.judge().sketch(verdict, language);
    for (String row : sketch) {
      out.text("  " + Cells.printable(row) + "\n");
    }
    out.ascii(sketch.isEmpty() ? "" : "\n");
  }

  static String place(Origin origin) {
    return origin.file() + ":" + origin.line() + ":";
  }

  private String who(Case subject) {
    StringJoiner who = new StringJoiner(", ", "", "  ").setEmptyValue("");
    if (!subject.id().isEmpty()) {
      who.add(subject.id());
    }
    for (int i = 0; i < context.carried().keep().size(); i++) {
      if (!subject.carried(i).isEmpty()) {
        who.add(subject.carried(i));
      }
    }
    return who.toString();
  }

  /** Stands in for the sentence of an evaluator that has none. */
  private String cells(Verdict verdict) {
    StringJoiner cells = new StringJoiner(", ", ": ", "").setEmptyValue("");
    List<Column> columns = assessor.judge().columns();
    for (int i = 0; i < columns.size(); i++) {
      Object value = verdict.cell(i);
      if (value != null) {
        String label =
            assessor.declaration().label("column." + columns.get(i).name(), context.language());
        cells.add(label + " " + Messages.excerpt(context.language().format(value)));
      }
    }
    return cells.toString();
  }
}
