package dev.docket.pens;

import static dev.docket.pens.PenLayoutEvaluator.CORRECT;
import static dev.docket.pens.PenLayoutEvaluator.IMPOSSIBLE;
import static dev.docket.pens.PenLayoutEvaluator.REPAIRABLE;

import dev.docket.core.Breakdown;
import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Judge;
import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.Outcome;
import dev.docket.core.Verdict;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Judges layouts, and fills the output columns. */
record PenJudge(ReserveReader reader, boolean shortestWalk) implements Judge {
  private static final int CHANGES_IN_A_CELL = 2000;
  private static final int NAMES_IN_A_WARNING = 6;

  private static final List<Column> COLUMNS =
      List.of(
          new Column("moves", Column.Type.INTEGER),
          new Column("plan", Column.Type.MOVES),
          new Column("alternatives", Column.Type.INTEGER),
          new Column("repaired", Column.Type.GRID),
          new Column("reason", Column.Type.MESSAGE),
          new Column("rows_over", Column.Type.INTEGERS),
          new Column("rows_under", Column.Type.INTEGERS),
          new Column("columns_over", Column.Type.INTEGERS),
          new Column("columns_under", Column.Type.INTEGERS),
          new Column("walk", Column.Type.INTEGER),
          new Column("named_plan", Column.Type.MESSAGES),
          new Column("off_quota", Column.Type.MESSAGES),
          new Column("changed", Column.Type.INTEGER),
          new Column("changes", Column.Type.MESSAGES),
          new Column("still_changed", Column.Type.INTEGER),
          new Column("round_day", Column.Type.DATE),
          new Column("superseded", Column.Type.BOOLEAN));

  private static final int MOVES_COLUMN = 0;

  @Override
  public List<Column> columns() {
    return COLUMNS;
  }

  @Override
  public Outcome evaluate(Case subject) {
    LayoutCheck found;
    try {
      found = LayoutCheck.of(reader.read(subject), shortestWalk);
    } catch (ReserveReader.MisfitException e) {
      return e.rejection;
    }
    if (!found.isPossible()) {
      long imbalance = found.reserve().rows().imbalance() + found.reserve().columns().imbalance();
      return new Verdict(
          IMPOSSIBLE, cells(found, Round.of(subject)), warnings(found), (double) imbalance, found);
    }
    int moves = found.plan().size();
    return new Verdict(
        moves == 0 ? CORRECT : REPAIRABLE,
        cells(found, Round.of(subject)),
        warnings(found),
        moves,
        found);
  }

  private static @Nullable Object[] cells(LayoutCheck found, Round round) {
    Reserve reserve = found.reserve();
    boolean possible = found.isPossible();
    OptionalLong alternatives = found.alternatives();
    Grid previous = reserve.previous();
    MarkedGrid repaired = found.repaired();
    return new @Nullable Object[] {
      possible ? found.plan().size() : null,
      possible ? found.plan() : null,
      alternatives.isPresent() ? alternatives.getAsLong() : null,
      repaired,
      found.reason(),
      reserve.rows().over(),
      reserve.rows().under(),
      reserve.columns().over(),
      reserve.columns().under(),
      possible ? found.plan().walk() : null,
      possible && reserve.hasNames() ? found.namedPlan() : null,
      reserve.labels().isEmpty() ? null : offQuota(reserve),
      previous == null ? null : Changes.between(previous, reserve.animals()),
      previous == null ? null : Changes.in(reserve, CHANGES_IN_A_CELL),
      previous == null || repaired == null ? null : Changes.between(previous, repaired.ones()),
      round.day(),
      round.superseded() ? true : null
    };
  }

  /** Says, by name, how far each line is from its quota. */
  private static List<Message> offQuota(Reserve reserve) {
    List<Message> lines = new ArrayList<>();
    for (Axis axis : Axis.values()) {
      for (int line = 0; line < reserve.lines(axis).size(); line++) {
        long surplus = reserve.lines(axis).surplus(line);
        if (surplus != 0) {
          Message name = axis.say("named", reserve.labels().line(axis, line));
          lines.add(PenMessages.get(surplus > 0 ? "over" : "under", name, Math.abs(surplus)));
        }
      }
    }
    return lines;
  }

  private static List<Message> warnings(LayoutCheck found) {
    Residents residents = found.reserve().residents();
    if (!residents.areNamed() && !found.plan().walkIsEstimated()) {
      return List.of();
    }
    List<Message> warnings = new ArrayList<>();
    if (found.plan().walkIsEstimated()) {
      warnings.add(PenMessages.get(PenLayoutEvaluator.WALK_NOT_LEAST, (long) ShortestWalk.EXACT));
    }
    List<String> shared = residents.sharedNames();
    if (!shared.isEmpty()) {
      Object names = PenMessages.firstOf(shared, NAMES_IN_A_WARNING);
      warnings.add(PenMessages.get(PenLayoutEvaluator.SAME_NAME, names));
    }
    return warnings;
  }

  @Override
  public Optional<Message> describe(Verdict verdict) {
    return Optional.of(PlanWording.sentence(verdict.detail(LayoutCheck.class), shortestWalk));
  }

  @Override
  public List<String> sketch(Verdict verdict) {
    return sketch(verdict, Language.EN);
  }

  @Override
  public List<String> sketch(Verdict verdict, Language language) {
    return PlanWording.details(verdict.detail(LayoutCheck.class), language);
  }

  @Override
  public List<Message> method() {
    Message fewest = PenMessages.get("method");
    return shortestWalk
        ? List.of(fewest, PenMessages.get("method-walk", (long) ShortestWalk.EXACT))
        : List.of(fewest);
  }

  @Override
  public List<Breakdown> breakdowns() {
    return List.of(new Breakdown("moves", List.of(), verdict -> verdict.cell(MOVES_COLUMN)));
  }
}
