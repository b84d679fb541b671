package dev.docket.clinic.intake;

import dev.docket.clinic.record.timeline.CompletedVisit;
import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Decimal;
import dev.docket.core.Options;
import dev.docket.core.Verdict;
import dev.docket.weightgain.GainJudge;
import dev.docket.weightgain.Rating;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Judges the visit that the history completed and attached to a case. */
final class HistoryJudge extends GainJudge {
  /** A completed visit, beside the last trusted one before it. */
  record Subject(CompletedVisit visit, @Nullable Rating previous, @Nullable Decimal kgPerWeek) {}

  private final List<Column> columns;

  HistoryJudge(Options options) {
    super(options);
    List<Column> all = new ArrayList<>(COLUMNS);
    all.add(new Column("previous_verdict", Column.Type.WORD));
    all.add(new Column("kg_per_week", Column.Type.DECIMAL));
    all.add(VISIT_GROUP);
    columns = List.copyOf(all);
  }

  @Override
  public List<Column> columns() {
    return columns;
  }

  @Override
  public Verdict evaluate(Case given) {
    Subject subject = given.attachment(Subject.class).orElseThrow();
    String group = given.origin().group();
    @Nullable Object[] cells = new Object[columns.size()];
    cells[cells.length - 3] = subject.previous() == null ? null : subject.previous().kind().name();
    cells[cells.length - 2] = subject.kgPerWeek();
    cells[cells.length - 1] = group.isEmpty() ? null : group;
    return verdict(subject.visit().assess(rules()), cells);
  }
}
