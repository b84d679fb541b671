package dev.docket.lightsout;

import dev.docket.core.Case;
import dev.docket.core.Judge;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Verdict;
import dev.docket.lightsout.rules.Symmetries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Marks each puzzle that repeats an earlier one of the run, under the rules' symmetries. */
final class Duplicates implements Judge.Sequence {
  private static final int LONGEST_NAME = 120;

  private final int columns;
  private final Map<Long, LevelName> firstByKey = new HashMap<>();
  private final Set<String> ids = new HashSet<>();
  private boolean idsRestart;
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
    LevelName level = LevelName.of(subject);
    idsRestart = idsRestart || (!level.id().isEmpty() && !ids.add(level.id()));
    LevelName first = firstByKey.putIfAbsent(symmetries.key(result.puzzle()), level);
    if (first == null) {
      return verdict;
    }
    @Nullable Object[] cells = new Object[columns];
    for (int i = 0; i < columns - 1; i++) {
      cells[i] = verdict.cell(i);
    }
    String name = idsRestart ? first.seenFrom(level) : first.brief();
    cells[columns - 1] = name;
    List<Message> warnings = new ArrayList<>(verdict.warnings());
    // The page links to the second argument, which the sentence does not show.
    warnings.add(
        LightsOutMessages.get(
            LightsOutEvaluator.DUPLICATE, Messages.excerpt(name, LONGEST_NAME), first.anchor()));
    double urgency = verdict.urgency() + LightsOutJudge.URGENT;
    return new Verdict(verdict.kind(), cells, warnings, urgency, result);
  }
}
