package dev.docket.weightgain.history;

import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Options;
import dev.docket.core.Verdict;
import dev.docket.weightgain.GainJudge;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the verdict of the {@link Weighing} that the history attached to a case. */
final class HistoryJudge extends GainJudge {
  private final List<Column> columns;

  HistoryJudge(Options options) {
    super(options);
    List<Column> all = new ArrayList<>(super.columns());
    all.add(new Column("previous_verdict", Column.Type.WORD));
    all.add(new Column("kg_per_week", Column.Type.DECIMAL));
    columns = List.copyOf(all);
  }

  @Override
  public List<Column> columns() {
    return columns;
  }

  @Override
  public Verdict evaluate(Case subject) {
    Weighing weighing = subject.attachment(Weighing.class).orElseThrow();
    @Nullable Object[] cells = new Object[columns.size()];
    cells[cells.length - 2] = weighing.previousWord();
    cells[cells.length - 1] = weighing.kgPerWeek();
    return verdict(weighing.assessment(), cells);
  }
}
