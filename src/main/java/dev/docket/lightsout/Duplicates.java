package dev.docket.lightsout;

import dev.docket.core.Case;
import dev.docket.core.Judge;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Verdict;
import dev.docket.lightsout.rules.Symmetries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Marks each puzzle that repeats an earlier one of the run, under the rules' symmetries. */
final class Duplicates implements Judge.Sequence {
  private final int columns;
  private final Map<Long, String> firstByKey = new HashMap<>();
  private @Nullable Symmetries symmetries;

  /** Prepares for verdicts that have this many cells, of which {@code duplicate_of} is the last. */
  Duplicates(int columns) {
    this.columns = columns;
  }

  @Override
  public Verdict next(Case subject, Verdict verdict) {
    BoardResult result = verdict.detail(BoardResult.class);
    if (symmetries == null || !symmetries.rules().equals(result.puzzle().rules())) {
      symmetries = new Symmetries(result.puzzle().rules());
    }
    String first =
        firstByKey.putIfAbsent(symmetries.key(result.puzzle()), LightsOutEvaluator.nameOf(subject));
    if (first == null) {
      return verdict;
    }
    @Nullable Object[] cells = new Object[columns];
    for (int i = 0; i < columns - 1; i++) {
      cells[i] = verdict.cell(i);
    }
    cells[columns - 1] = first;
    List<Message> warnings = new ArrayList<>(verdict.warnings());
    warnings.add(LightsOutMessages.get(LightsOutEvaluator.DUPLICATE, Messages.excerpt(first)));
    double urgency = verdict.urgency() + LightsOutJudge.URGENT;
    return new Verdict(verdict.kind(), cells, warnings, urgency, result);
  }
}
