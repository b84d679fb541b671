package dev.docket.lightsout.view;

import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Tally;
import dev.docket.core.Verdict;
import dev.docket.core.VerdictKind;
import dev.docket.lightsout.BoardResult;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.lightsout.PuzzleFields;
import dev.docket.report.Words;
import dev.docket.report.html.Drawings;
import dev.docket.report.html.Html;
import dev.docket.report.html.Shortened;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gathers a run's first levels and first faults, in input order, and draws both. */
public final class PackAudit {
  static final int MOST_LEVELS = 1000;
  static final int MOST_FAULTS = 200;

  /** The warnings that are faults of the pack, and not of the search. */
  private static final List<String> WARNINGS =
      List.of(LightsOutEvaluator.WRONG_PAR, LightsOutEvaluator.DUPLICATE);

  /**
   * One thing that is wrong with one level.
   *
   * @param code the verdict or the warning
   * @param detail null for a verdict, which needs no more words
   */
  public record Fault(String level, String code, @Nullable Message detail) {}

  private final Words words;
  private final List<LevelChart.Level> levels = new ArrayList<>();
  private final List<Fault> faults = new ArrayList<>();

  /** Whether the run asked for a check, by a par or by the option duplicates. */
  private boolean asked;

  PackAudit(Words words, boolean looksForDuplicates) {
    this.words = words;
    this.asked = looksForDuplicates;
  }

  Drawings.Plot newPlot() {
    PackAudit block = new PackAudit(words, false);
    return new Drawings.Plot() {
      @Override
      public void add(Case subject, Verdict verdict) {
        block.add(subject, verdict);
      }

      @Override
      public void commit() {
        block.levels.stream().limit(MOST_LEVELS - levels.size()).forEach(levels::add);
        block.faults.stream().limit(MOST_FAULTS - faults.size()).forEach(faults::add);
        asked |= block.asked;
      }
    };
  }

  private void add(Case subject, Verdict verdict) {
    Integer par = subject.find(PuzzleFields.PAR);
    asked |= par != null;
    if (!verdict.kind().equals(LightsOutEvaluator.SOLVABLE)) {
      addFault(subject, verdict.kind().name(), null);
    }
    boolean wrongPar = false;
    for (Message warning : verdict.warnings()) {
      if (WARNINGS.contains(warning.code())) {
        addFault(subject, warning.code(), warning);
        wrongPar |= warning.code().equals(LightsOutEvaluator.WRONG_PAR);
      }
    }
    if (levels.size() < MOST_LEVELS) {
      BoardResult result = verdict.detail(BoardResult.class);
      String chapter = Objects.requireNonNullElse(subject.find(PuzzleFields.CHAPTER), "");
      levels.add(
          new LevelChart.Level(
              nameOf(subject),
              Shortened.text(chapter),
              result.solution() == null ? null : result.taps(),
              result.proven(),
              wrongPar ? par : null));
    }
  }

  private void addFault(Case subject, String code, @Nullable Message detail) {
    if (faults.size() < MOST_FAULTS) {
      faults.add(new Fault(nameOf(subject), code, detail));
    }
  }

  private static String nameOf(Case subject) {
    return Shortened.text(LightsOutEvaluator.nameOf(subject));
  }

  /** Says what is wrong. A clean run is mentioned only if it asked for a check. */
  Html findings(Tally tally) {
    Map<String, Long> counts = new LinkedHashMap<>();
    for (VerdictKind kind : List.of(LightsOutEvaluator.UNSOLVABLE, LightsOutEvaluator.DARK)) {
      counts.put(kind.name(), tally.verdicts().getOrDefault(kind, 0L));
    }
    WARNINGS.forEach(code -> counts.put(code, tally.warnings().getOrDefault(code, 0L)));
    counts.values().removeIf(count -> count == 0);
    if (counts.isEmpty() && !asked) {
      return Html.EMPTY;
    }
    long unlisted = counts.values().stream().mapToLong(count -> count).sum() - faults.size();
    return Html.of(
        "lightsout/audit",
        Map.of(
            "counts",
            counts,
            "faults",
            faults,
            "unlisted",
            unlisted,
            "boards",
            tally.cases(),
            "words",
            words));
  }

  Html chart(Tally tally) {
    if (levels.size() < 2) {
      return Html.EMPTY;
    }
    return Html.of(
        "lightsout/levels",
        Map.of("chart", new LevelChart(levels), "boards", tally.cases(), "words", words));
  }
}
