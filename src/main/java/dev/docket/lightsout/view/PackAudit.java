package dev.docket.lightsout.view;

import static dev.docket.lightsout.LightsOutEvaluator.FAULTS;

import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Tally;
import dev.docket.core.Verdict;
import dev.docket.lightsout.BoardResult;
import dev.docket.lightsout.LevelName;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.lightsout.PuzzleFields;
import dev.docket.report.Words;
import dev.docket.report.html.Drawings;
import dev.docket.report.html.Html;
import dev.docket.report.html.Shortened;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers a run's first levels and first faults, in input order, and draws both. */
public final class PackAudit {
  static final int MOST_LEVELS = 1000;
  static final int MOST_FAULTS = 200;

  /**
   * One thing that is wrong with one level.
   *
   * @param place its chapter, and where it was read
   * @param anchor names its board in the page
   */
  public record Fault(String level, String place, String anchor, Message what) {
    /** Names the board that it repeats; null for any other fault. */
    public @Nullable Object repeated() {
      return what.code().equals(LightsOutEvaluator.DUPLICATE) ? what.arguments().get(1) : null;
    }
  }

  private final Words words;
  private final boolean looksForRepeats;
  private final List<LevelChart.Level> levels = new ArrayList<>();
  private final Map<String, List<Fault>> faults = new LinkedHashMap<>();
  private boolean anyPar;

  /** The pars that were proven right or wrong. */
  private long checkedPars;

  PackAudit(Words words, boolean looksForRepeats) {
    this.words = words;
    this.looksForRepeats = looksForRepeats;
    FAULTS.forEach(code -> faults.put(code, new ArrayList<>()));
  }

  Drawings.Plot newPlot() {
    PackAudit block = new PackAudit(words, looksForRepeats);
    return new Drawings.Plot() {
      @Override
      public void add(Case subject, Verdict verdict) {
        block.add(subject, verdict);
      }

      @Override
      public void commit() {
        block.levels.stream().limit(MOST_LEVELS - levels.size()).forEach(levels::add);
        block.faults.forEach((code, found) -> found.forEach(fault -> keep(code, () -> fault)));
        checkedPars += block.checkedPars;
        anyPar |= block.anyPar;
      }
    };
  }

  private void add(Case subject, Verdict verdict) {
    Map<String, Message> found = new HashMap<>();
    verdict.warnings().forEach(warning -> found.put(warning.code(), warning));
    String kind = verdict.kind().name();
    if (FAULTS.contains(kind)) {
      found.put(kind, LightsOutView.MESSAGES.get("fault." + kind));
    }
    found.keySet().retainAll(FAULTS);
    LevelName name = LevelName.of(subject);
    found.forEach((code, what) -> keep(code, () -> fault(name, what)));

    BoardResult result = verdict.detail(BoardResult.class);
    Integer par = subject.find(PuzzleFields.PAR);
    boolean wrongPar = found.containsKey(LightsOutEvaluator.WRONG_PAR);
    anyPar |= par != null;
    checkedPars += par != null && (wrongPar || result.proven()) ? 1 : 0;
    if (levels.size() < MOST_LEVELS) {
      levels.add(
          new LevelChart.Level(
              Shortened.text(name.brief()),
              Shortened.text(name.chapter()),
              result.solution() == null ? null : result.taps(),
              result.proven(),
              wrongPar ? par : null));
    }
  }

  private void keep(String code, Supplier<Fault> fault) {
    List<Fault> kept = Objects.requireNonNull(faults.get(code));
    if (kept.size() < MOST_FAULTS) {
      kept.add(fault.get());
    }
  }

  private static Fault fault(LevelName name, Message what) {
    return new Fault(Shortened.text(name.brief()), place(name), name.anchor(), what);
  }

  static String place(LevelName name) {
    String source = Shortened.path(name.source());
    return name.chapter().isEmpty() ? source : Shortened.text(name.chapter()) + " · " + source;
  }

  /** Says what is wrong, and what was checked. A clean run that asked for no check gets nothing. */
  Html findings(Tally tally) {
    long faultyLevels = tally.needAttention();
    if (faultyLevels == 0 && !anyPar && !looksForRepeats) {
      return Html.EMPTY;
    }
    Map<String, Long> all = new HashMap<>(tally.warnings());
    tally.verdicts().forEach((kind, count) -> all.put(kind.name(), count));
    Map<String, Long> counts = new LinkedHashMap<>();
    FAULTS.forEach(code -> counts.put(code, all.getOrDefault(code, 0L)));
    counts.values().removeIf(count -> count == 0);
    boolean whole = looksForRepeats && checkedPars == tally.cases();
    String heading = faultyLevels > 0 ? "audit" : whole ? "audit-clean" : "audit-partial";
    String checked =
        String.join(
            " ",
            words.say(faultyLevels > 0 ? "faulty" : "all-solvable", tally.cases(), faultyLevels),
            words.say(anyPar ? "pars-checked" : "no-pars", checkedPars),
            words.say(looksForRepeats ? "repeats-checked" : "repeats-unchecked"));
    List<Fault> listed = faults.values().stream().flatMap(List::stream).limit(MOST_FAULTS).toList();
    return Html.of(
        "lightsout/audit",
        Map.of(
            "heading", heading, "checked", checked, "counts", counts, "faults", listed, "words",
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
