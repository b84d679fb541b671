package dev.docket.pens;

import static dev.docket.pens.PenLayoutEvaluator.CORRECT;
import static dev.docket.pens.PenLayoutEvaluator.IMPOSSIBLE;
import static dev.docket.pens.PenLayoutEvaluator.PENS;
import static dev.docket.pens.PenLayoutEvaluator.PER_COLUMN;
import static dev.docket.pens.PenLayoutEvaluator.PER_ROW;
import static dev.docket.pens.PenLayoutEvaluator.REPAIRABLE;

import dev.docket.core.Breakdown;
import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Field;
import dev.docket.core.Judge;
import dev.docket.core.Message;
import dev.docket.core.Move;
import dev.docket.core.Outcome;
import dev.docket.core.Rejection;
import dev.docket.core.Verdict;
import dev.docket.grid.MarkedGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Judges layouts. Its quotas are the job's, which serve the records that have none. */
record PenJudge(List<Integer> perRow, List<Integer> perColumn) implements Judge {
  private static final int MOVES_IN_A_PHRASE = 6;
  private static final int MOVES_IN_A_SKETCH = 200;
  private static final int MOVES_IN_A_LINE = 5;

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
          new Column("columns_under", Column.Type.INTEGERS));

  private static final int MOVES_COLUMN = 0;

  @Override
  public List<Column> columns() {
    return COLUMNS;
  }

  @Override
  public Outcome evaluate(Case subject) {
    MarkedGrid pens = subject.get(PENS);
    List<Integer> rows = Objects.requireNonNullElse(subject.find(PER_ROW), perRow);
    List<Integer> columns = Objects.requireNonNullElse(subject.find(PER_COLUMN), perColumn);
    Rejection fault = check(subject, PER_ROW, rows, pens.ones().rows());
    if (fault == null) {
      fault = check(subject, PER_COLUMN, columns, pens.ones().columns());
    }
    return fault != null ? fault : verdict(Assessment.of(Reserve.of(pens, rows, columns)));
  }

  private static @Nullable Rejection check(
      Case subject, Field<List<Integer>> field, List<Integer> quotas, int lines) {
    Message reason = null;
    if (quotas.size() != 1 && quotas.size() != lines) {
      Message size = Text.PENS.get(field == PER_ROW ? "row-count" : "column-count", lines);
      String code = subject.find(field) == null ? "job-quota-count" : "quota-count";
      reason = Text.PENS.get(code, field.name(), quotas.size(), size);
    }
    for (int i = 0; i < quotas.size() && reason == null; i++) {
      if (quotas.get(i) < 0) {
        reason = Text.PENS.get("negative-quota", field.name(), quotas.get(i));
      }
    }
    return reason == null ? null : Rejection.of(subject, field.name(), spaced(quotas), reason);
  }

  private static String spaced(List<Integer> quotas) {
    return quotas.stream().map(String::valueOf).collect(Collectors.joining(" "));
  }

  private static Verdict verdict(Assessment found) {
    Lines rows = found.reserve().rows();
    Lines columns = found.reserve().columns();
    int moves = found.plan().size();
    OptionalInt alternatives = found.alternatives();
    @Nullable Object[] cells = {
      found.isPossible() ? moves : null,
      found.isPossible() ? found.plan() : null,
      alternatives.isPresent() ? alternatives.getAsInt() : null,
      found.repaired(),
      found.reason(),
      rows.over(),
      rows.under(),
      columns.over(),
      columns.under()
    };
    if (!found.isPossible()) {
      double imbalance = (double) (rows.imbalance() + columns.imbalance());
      return new Verdict(IMPOSSIBLE, cells, List.of(), imbalance, found);
    }
    return new Verdict(moves == 0 ? CORRECT : REPAIRABLE, cells, List.of(), moves, found);
  }

  @Override
  public Optional<Message> describe(Verdict verdict) {
    Assessment found = verdict.detail(Assessment.class);
    if (!found.isPossible()) {
      return Optional.ofNullable(found.reason());
    }
    List<Move> plan = found.plan();
    if (plan.isEmpty()) {
      return Optional.of(Text.PENS.get("in-harmony"));
    }
    List<Message> shown = new ArrayList<>();
    for (Move move : plan.subList(0, Math.min(plan.size(), MOVES_IN_A_PHRASE))) {
      shown.add(Text.PENS.get("move", move.from(), move.to()));
    }
    long more = (long) plan.size() - shown.size();
    return Optional.of(
        Text.PENS.get(more == 0 ? "plan" : "long-plan", (long) plan.size(), shown, more));
  }

  /** Lists a plan that is too long for its sentence, unless it is too long for a screen too. */
  @Override
  public List<String> sketch(Verdict verdict) {
    List<Move> plan = verdict.detail(Assessment.class).plan();
    if (plan.size() <= MOVES_IN_A_PHRASE || plan.size() > MOVES_IN_A_SKETCH) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    for (int first = 0; first < plan.size(); first += MOVES_IN_A_LINE) {
      List<Move> moves = plan.subList(first, Math.min(plan.size(), first + MOVES_IN_A_LINE));
      lines.add(moves.stream().map(Move::toString).collect(Collectors.joining("  ")));
    }
    return lines;
  }

  @Override
  public List<Message> method() {
    return List.of(Text.PENS.get("method"));
  }

  @Override
  public List<Breakdown> breakdowns() {
    return List.of(new Breakdown("moves", List.of(), verdict -> verdict.cell(MOVES_COLUMN)));
  }
}
