package dev.docket.weightgain;

import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Options;
import dev.docket.core.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Judges each visit by itself, with no history. */
final class PlainGainJudge extends GainJudge {
  private final List<Column> columns;

  PlainGainJudge(Options options) {
    super(options);
    List<Column> all = new ArrayList<>(super.columns());
    all.add(VISIT_GROUP);
    columns = List.copyOf(all);
  }

  @Override
  public List<Column> columns() {
    return columns;
  }

  @Override
  public Outcome evaluate(Case subject) {
    @Nullable Object[] cells = new Object[columns.size()];
    String group = subject.origin().group();
    cells[cells.length - 1] = group.isEmpty() ? null : group;
    // A source that joins several rows into one visit has assessed it already.
    Assessment found = subject.attachment(Assessment.class).orElse(null);
    try {
      return verdict(found != null ? found : assess(subject), cells);
    } catch (BadValueException e) {
      return e.rejecting(subject);
    }
  }

  private Assessment assess(Case subject) throws BadValueException {
    Assessment found = rules().assess(reader().read(subject));
    for (Warning doubt : Measurements.doubts(subject)) {
      found = found.with(doubt);
    }
    return found;
  }
}
