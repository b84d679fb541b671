package dev.docket.lightsout;

import dev.docket.core.Breakdown;
import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Judge;
import dev.docket.core.Message;
import dev.docket.core.Outcome;
import dev.docket.core.Rejection;
import dev.docket.core.Verdict;
import dev.docket.core.VerdictKind;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.search.Answer;
import dev.docket.lightsout.search.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the solver's answer for a case into a verdict. */
record LightsOutJudge(int effort, boolean flip) implements Judge {
  static final String UNPROVEN = "unproven";
  static final String TOO_LARGE_FOR_FLIP = "too-large-for-flip";

  /** More than any board's taps, so that what went wrong ranks above what is merely long. */
  private static final double URGENT = Grid.MAX_SIDE * Grid.MAX_SIDE + 1.0;

  @Override
  public List<Column> columns() {
    List<Column> columns =
        new ArrayList<>(
            List.of(
                new Column("board", Column.Type.GRID),
                new Column("lit", Column.Type.INTEGER),
                new Column("taps", Column.Type.INTEGER),
                new Column("proven", Column.Type.BOOLEAN),
                new Column("lower_bound", Column.Type.INTEGER),
                new Column("solution", Column.Type.GRID),
                new Column("difficulty", Column.Type.WORD),
                new Column("attempt_result", Column.Type.WORD),
                new Column("proof", Column.Type.GRID)));
    if (flip) {
      columns.add(new Column("flip_id", Column.Type.TEXT));
    }
    return columns;
  }

  @Override
  public Outcome evaluate(Case subject) {
    Grid board = subject.get(LightsOutEvaluator.BOARD);
    List<Position> played =
        Objects.requireNonNullElse(subject.find(LightsOutEvaluator.ATTEMPT), List.of());
    for (int i = 0; i < played.size(); i++) {
      Position tap = played.get(i);
      if (!board.contains(tap)) {
        Message why = Text.LIGHTS.get("tap-off-board", i + 1, tap, board.rows(), board.columns());
        return Rejection.of(subject, LightsOutEvaluator.ATTEMPT.name(), tap, why);
      }
    }
    // The generator attaches the answer to a puzzle that it had to solve.
    Optional<Answer> known = subject.attachment(Answer.class);
    Answer answer = known.isPresent() ? known.get() : Solver.solve(board, effort);
    Ruling ruling = Ruling.of(board, answer, played);
    return new Verdict(kind(ruling), cells(ruling), warnings(ruling), urgency(ruling), ruling);
  }

  private static VerdictKind kind(Ruling ruling) {
    if (ruling.solution() == null) {
      return LightsOutEvaluator.UNSOLVABLE;
    }
    return ruling.taps() == 0 ? LightsOutEvaluator.DARK : LightsOutEvaluator.SOLVABLE;
  }

  private @Nullable Object[] cells(Ruling ruling) {
    Grid board = ruling.board();
    boolean solved = ruling.solution() != null;
    @Nullable Object[] cells = {
      board,
      board.count(),
      solved ? ruling.taps() : null,
      solved ? ruling.proven() : null,
      solved ? ruling.lowerBound() : null,
      ruling.solution(),
      difficulty(ruling),
      attemptResult(ruling),
      ruling.proof()
    };
    if (flip) {
      cells = Arrays.copyOf(cells, cells.length + 1);
      cells[cells.length - 1] = FlipId.suits(board) ? FlipId.of(board) : null;
    }
    return cells;
  }

  private List<Message> warnings(Ruling ruling) {
    List<Message> warnings = new ArrayList<>(0);
    if (ruling.solution() != null && !ruling.proven()) {
      warnings.add(Text.LIGHTS.get(UNPROVEN, ruling.lowerBound(), ruling.taps()));
    }
    if (flip && !FlipId.suits(ruling.board())) {
      warnings.add(Text.LIGHTS.get(TOO_LARGE_FOR_FLIP, (long) FlipId.MOST_CELLS));
    }
    return warnings;
  }

  /** Ranks failed attempts first, then unproven minima, then the longest solutions. */
  private static double urgency(Ruling ruling) {
    Attempt attempt = ruling.attempt();
    boolean failed = attempt != null && attempt.result() == Attempt.Result.FAILS;
    return (failed ? 2 * URGENT : 0) + (ruling.proven() ? 0 : URGENT) + ruling.taps();
  }

  @Override
  public Optional<Message> describe(Verdict verdict) {
    Ruling ruling = verdict.detail(Ruling.class);
    Message board = describeBoard(ruling);
    Attempt attempt = ruling.attempt();
    if (attempt == null) {
      return Optional.of(board);
    }
    String code = "says-attempt-" + attempt.result().word();
    return Optional.of(
        Text.LIGHTS.get(code, board, attempt.taps().size(), attempt.after().count()));
  }

  private static Message describeBoard(Ruling ruling) {
    if (ruling.solution() == null) {
      return Text.LIGHTS.get("says-unsolvable");
    }
    if (ruling.taps() == 0) {
      return Text.LIGHTS.get("says-dark");
    }
    Difficulty difficulty = ruling.difficulty();
    return difficulty == null
        ? Text.LIGHTS.get("says-unproven", ruling.taps(), ruling.lowerBound())
        : Text.LIGHTS.get("says-proven", ruling.taps(), difficulty.label());
  }

  @Override
  public List<String> sketch(Verdict verdict) {
    return Sketch.of(verdict.detail(Ruling.class));
  }

  @Override
  public List<Message> method() {
    return List.of(Text.LIGHTS.get("method"));
  }

  @Override
  public List<Breakdown> breakdowns() {
    List<String> results = new ArrayList<>();
    for (Attempt.Result result : Attempt.Result.values()) {
      results.add(result.word());
    }
    return List.of(
        new Breakdown("difficulty", Difficulty.WORDS, v -> difficulty(v.detail(Ruling.class))),
        new Breakdown("taps", List.of(), v -> provenTaps(v.detail(Ruling.class))),
        new Breakdown("attempt_result", results, v -> attemptResult(v.detail(Ruling.class))));
  }

  private static @Nullable Integer provenTaps(Ruling ruling) {
    return ruling.proven() ? ruling.taps() : null;
  }

  private static @Nullable String difficulty(Ruling ruling) {
    return ruling.difficulty() == null ? null : ruling.difficulty().word();
  }

  private static @Nullable String attemptResult(Ruling ruling) {
    return ruling.attempt() == null ? null : ruling.attempt().result().word();
  }
}
