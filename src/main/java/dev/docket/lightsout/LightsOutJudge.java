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
import dev.docket.lightsout.search.ClassicSolver;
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
        Message why =
            LightsOutMessages.get("tap-off-board", i + 1, tap, board.rows(), board.columns());
        return Rejection.of(subject, LightsOutEvaluator.ATTEMPT.name(), tap, why);
      }
    }
    // The generator attaches the answer to a puzzle that it had to solve.
    Optional<Answer> known = subject.attachment(Answer.class);
    Answer answer = known.isPresent() ? known.get() : ClassicSolver.solve(board, effort);
    BoardResult result = BoardResult.of(board, answer, played);
    return new Verdict(kind(result), cells(result), warnings(result), urgency(result), result);
  }

  private static VerdictKind kind(BoardResult result) {
    if (result.solution() == null) {
      return LightsOutEvaluator.UNSOLVABLE;
    }
    return result.taps() == 0 ? LightsOutEvaluator.DARK : LightsOutEvaluator.SOLVABLE;
  }

  private @Nullable Object[] cells(BoardResult result) {
    Grid board = result.board();
    boolean solved = result.solution() != null;
    @Nullable Object[] cells = {
      board,
      board.count(),
      solved ? result.taps() : null,
      solved ? result.proven() : null,
      solved ? result.lowerBound() : null,
      result.solution(),
      difficulty(result),
      attemptResult(result),
      result.proof()
    };
    if (flip) {
      cells = Arrays.copyOf(cells, cells.length + 1);
      cells[cells.length - 1] = FlipId.suits(board) ? FlipId.of(board) : null;
    }
    return cells;
  }

  private List<Message> warnings(BoardResult result) {
    List<Message> warnings = new ArrayList<>(0);
    if (result.solution() != null && !result.proven()) {
      warnings.add(LightsOutMessages.get(UNPROVEN, result.lowerBound(), result.taps()));
    }
    if (flip && !FlipId.suits(result.board())) {
      warnings.add(LightsOutMessages.get(TOO_LARGE_FOR_FLIP, (long) FlipId.MOST_CELLS));
    }
    return warnings;
  }

  /** Ranks failed attempts first, then unproven minima, then the longest solutions. */
  private static double urgency(BoardResult result) {
    Attempt attempt = result.attempt();
    boolean failed = attempt != null && attempt.result() == Attempt.Result.FAILS;
    return (failed ? 2 * URGENT : 0) + (result.proven() ? 0 : URGENT) + result.taps();
  }

  @Override
  public Optional<Message> describe(Verdict verdict) {
    BoardResult result = verdict.detail(BoardResult.class);
    Message board = describeBoard(result);
    Attempt attempt = result.attempt();
    if (attempt == null) {
      return Optional.of(board);
    }
    String code = "says-attempt-" + attempt.result().word();
    return Optional.of(
        LightsOutMessages.get(code, board, attempt.taps().size(), attempt.after().count()));
  }

  private static Message describeBoard(BoardResult result) {
    if (result.solution() == null) {
      return LightsOutMessages.get("says-unsolvable");
    }
    if (result.taps() == 0) {
      return LightsOutMessages.get("says-dark");
    }
    Difficulty difficulty = result.difficulty();
    return difficulty == null
        ? LightsOutMessages.get("says-unproven", result.taps(), result.lowerBound())
        : LightsOutMessages.get("says-proven", result.taps(), difficulty.label());
  }

  @Override
  public List<String> sketch(Verdict verdict) {
    return TextDrawing.of(verdict.detail(BoardResult.class));
  }

  @Override
  public List<Message> method() {
    return List.of(LightsOutMessages.get("method"));
  }

  @Override
  public List<Breakdown> breakdowns() {
    List<String> results = new ArrayList<>();
    for (Attempt.Result result : Attempt.Result.values()) {
      results.add(result.word());
    }
    return List.of(
        new Breakdown("difficulty", Difficulty.WORDS, v -> difficulty(v.detail(BoardResult.class))),
        new Breakdown("taps", List.of(), v -> provenTaps(v.detail(BoardResult.class))),
        new Breakdown("attempt_result", results, v -> attemptResult(v.detail(BoardResult.class))));
  }

  private static @Nullable Integer provenTaps(BoardResult result) {
    return result.proven() ? result.taps() : null;
  }

  private static @Nullable String difficulty(BoardResult result) {
    return result.difficulty() == null ? null : result.difficulty().word();
  }

  private static @Nullable String attemptResult(BoardResult result) {
    return result.attempt() == null ? null : result.attempt().result().word();
  }
}
