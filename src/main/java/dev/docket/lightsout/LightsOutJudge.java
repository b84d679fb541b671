package dev.docket.lightsout;

import dev.docket.core.Breakdown;
import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Judge;
import dev.docket.core.Message;
import dev.docket.core.Outcome;
import dev.docket.core.Verdict;
import dev.docket.core.VerdictKind;
import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Size;
import dev.docket.lightsout.search.ClassicSolver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the solver's answer for a case into a verdict. */
record LightsOutJudge(CaseReader reader, int effort, boolean flip, boolean duplicates)
    implements Judge {
  /** More than any board's taps, so that what went wrong ranks above what is merely long. */
  static final double URGENT = Grid.MAX_SIDE * Grid.MAX_SIDE + 1.0;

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
    columns.addAll(
        List.of(
            new Column("solutions", Column.Type.INTEGER),
            new Column("chase", Column.Type.INTEGER),
            new Column("states", Column.Type.INTEGER),
            new Column("neighbours", Column.Type.TEXT),
            new Column("wrap", Column.Type.BOOLEAN),
            new Column("target", Column.Type.GRID),
            new Column("par", Column.Type.INTEGER),
            new Column("chapter", Column.Type.TEXT)));
    if (duplicates) {
      columns.add(new Column("duplicate_of", Column.Type.TEXT));
    }
    return columns;
  }

  @Override
  public Outcome evaluate(Case subject) {
    List<Message> warnings = new ArrayList<>(0);
    Puzzle puzzle;
    List<Position> played;
    try {
      puzzle = reader.puzzle(subject);
      played = CaseReader.attempt(subject, puzzle);
    } catch (MisfitException e) {
      return e.reject(subject);
    }
    // The generator attaches the answer to a puzzle that was costly to solve.
    Optional<Answer> known = subject.attachment(Answer.class);
    Answer answer = known.isPresent() ? known.get() : Solver.solve(puzzle, effort, false);
    BoardResult result = BoardResult.of(puzzle, answer, played);
    Integer par = subject.find(PuzzleFields.PAR);
    boolean wrongPar = par != null && result.disproves(par);
    if (result.solution() != null && !result.proven()) {
      warnings.add(
          LightsOutMessages.get(LightsOutEvaluator.UNPROVEN, result.lowerBound(), result.taps()));
    }
    if (flip && FlipId.isTooLarge(puzzle)) {
      warnings.add(
          LightsOutMessages.get(LightsOutEvaluator.TOO_LARGE_FOR_FLIP, (long) FlipId.MOST_CELLS));
    }
    if (par != null && wrongPar) {
      Message fewest =
          LightsOutMessages.get(
              result.proven() ? "fewest" : "fewest-between", result.taps(), result.lowerBound());
      warnings.add(LightsOutMessages.get(LightsOutEvaluator.WRONG_PAR, par, fewest));
    }
    return new Verdict(
        kind(result), cells(subject, result), warnings, urgency(result, wrongPar), result);
  }

  @Override
  public long impliedCells(Case subject) {
    try {
      Size size = subject.find(PuzzleFields.BOARD) == null ? CaseReader.size(subject) : null;
      return size == null || size.longestSide() > Grid.MAX_SIDE ? 0 : Math.max(0, size.cells());
    } catch (MisfitException e) {
      return 0; // It will be rejected, and takes no room.
    }
  }

  @Override
  public boolean needsAttention(Verdict verdict) {
    return LightsOutEvaluator.FAULTS.contains(verdict.kind().name())
        || verdict.warnings().stream()
            .map(Message::code)
            .anyMatch(LightsOutEvaluator.FAULTS::contains);
  }

  private static VerdictKind kind(BoardResult result) {
    if (result.solution() == null) {
      return LightsOutEvaluator.UNSOLVABLE;
    }
    return result.taps() == 0 ? LightsOutEvaluator.DARK : LightsOutEvaluator.SOLVABLE;
  }

  /**
   * Returns the values of the {@link #columns}. {@link Duplicates} fills the last, if it is there.
   */
  private @Nullable Object[] cells(Case subject, BoardResult result) {
    Puzzle puzzle = result.puzzle();
    boolean solved = result.solution() != null;
    List<@Nullable Object> cells = new ArrayList<>(20);
    cells.add(puzzle.board());
    cells.add(puzzle.lit());
    cells.add(solved ? result.taps() : null);
    cells.add(solved ? result.proven() : null);
    cells.add(solved ? result.lowerBound() : null);
    cells.add(result.solution());
    cells.add(difficulty(result));
    cells.add(attemptResult(result));
    cells.add(result.proof());
    if (flip) {
      cells.add(FlipId.of(puzzle));
    }
    cells.add(result.solutions());
    cells.add(
        solved && puzzle.isClassic()
            ? ClassicSolver.tapsByChasing(puzzle.board().nonZero(), result.answer().nonZero())
            : null);
    cells.add(puzzle.rules().states());
    cells.add(puzzle.rules().neighbours().name());
    cells.add(puzzle.rules().wrap());
    cells.add(puzzle.target());
    cells.add(subject.find(PuzzleFields.PAR));
    cells.add(subject.find(PuzzleFields.CHAPTER));
    if (duplicates) {
      cells.add(null);
    }
    return cells.toArray();
  }

  /**
   * Ranks failed attempts first, then unproven minima and wrong pars, then the longest solutions.
   */
  private static double urgency(BoardResult result, boolean wrongPar) {
    Attempt attempt = result.attempt();
    boolean failed = attempt != null && attempt.result() == Attempt.Result.FAILS;
    return (failed ? 3 * URGENT : 0) + (wrongPar || !result.proven() ? URGENT : 0) + result.taps();
  }

  @Override
  public Optional<Sequence> inOrder() {
    return duplicates ? Optional.of(new Duplicates(columns().size())) : Optional.empty();
  }

  /** Lists the solution's taps. A cell that is tapped twice is listed twice. */
  @Override
  public Map<String, Object> exported(Verdict verdict) {
    DigitGrid solution = verdict.detail(BoardResult.class).solution();
    List<Position> taps = new ArrayList<>();
    if (solution != null) {
      for (Position cell : solution.nonZero().positions()) {
        taps.addAll(Collections.nCopies(solution.get(cell.row() - 1, cell.column() - 1), cell));
      }
    }
    return Map.of("tap_cells", taps);
  }

  @Override
  public Optional<Message> describe(Verdict verdict) {
    BoardResult result = verdict.detail(BoardResult.class);
    String aim = result.puzzle().target() == null ? "" : "-target";
    Message board = describeBoard(result, aim);
    List<Message> rules = RuleWords.differences(result.puzzle());
    if (!rules.isEmpty()) {
      board = LightsOutMessages.get("says-rules", board, rules);
    }
    Attempt attempt = result.attempt();
    if (attempt == null) {
      return Optional.of(board);
    }
    String code = "says-attempt-" + attempt.result().word() + (attempt.cellsLeft() > 0 ? aim : "");
    return Optional.of(
        LightsOutMessages.get(code, board, attempt.taps().size(), attempt.cellsLeft()));
  }

  private static Message describeBoard(BoardResult result, String aim) {
    if (result.solution() == null) {
      return LightsOutMessages.get("says-unsolvable" + aim);
    }
    if (result.taps() == 0) {
      return LightsOutMessages.get("says-dark" + aim);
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
