package dev.docket.lightsout;

import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Options;
import dev.docket.core.Question;
import dev.docket.core.Sample;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Size;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Settles how a pack writes its boards, and asks about whatever could change a verdict. */
final class PuzzleQuestions {
  private static final Pattern INDEX = Pattern.compile("\\b\\d{1,9}\\b");

  private PuzzleQuestions() {}

  static void examine(Sample sample) {
    settleNotation(sample);
    sample.lookFor(PuzzleFields.STATES, states -> false, PuzzleFields.STATES);
    sample.lookFor(PuzzleFields.NEIGHBOURS, neighbours -> false, PuzzleFields.NEIGHBOURS);
    sample.lookFor(PuzzleFields.WRAP, wrap -> false, PuzzleFields.WRAP);
    sample.lookFor(PuzzleFields.TARGET, grid -> fitsABoard(grid, sample), PuzzleFields.TARGET);
    if (Stream.of(PuzzleFields.SIZE, PuzzleFields.ROWS, PuzzleFields.COLUMNS).noneMatch(sample::has)
        && boards(sample).anyMatch(PuzzleQuestions::isFlat)) {
      sample.lookFor(PuzzleFields.SIZE, size -> false, PuzzleFields.SIZE);
      sample.cutRuns(PuzzleFields.BOARD);
    }
    if (sample.has(PuzzleFields.LIT_CELLS)) {
      settleFirstCell(sample);
    }
  }

  private static void settleNotation(Sample sample) {
    // A job may have mapped the board to "rows", which is then no number of rows.
    if (sample.texts(PuzzleFields.ROWS).stream().anyMatch(text -> text.startsWith("["))) {
      sample.rewrite(PuzzleFields.ROWS, text -> "");
    }
    if (sample.texts(PuzzleFields.BOARD).stream().allMatch(PuzzleQuestions::hasOnlyCrosses)) {
      for (Field<?> grid : List.of(PuzzleFields.BOARD, PuzzleFields.TARGET)) {
        sample.rewrite(grid, text -> hasOnlyCrosses(text) ? text.replaceAll("[xX]", "#") : text);
      }
    }
  }

  private static boolean hasOnlyCrosses(String text) {
    return StringUtils.containsOnly(text, "xX./[]\", \t\r\n");
  }

  private static void settleFirstCell(Sample sample) {
    String given = sample.option(LightsOutEvaluator.FIRST_CELL);
    List<Case> fromZero = sample.cases();
    if (given.equals("0")
        || (given.isEmpty() && fromZero.stream().anyMatch(row -> lit(row).contains(0)))) {
      return;
    }
    if (given.equals("1") || fromZero.stream().anyMatch(PuzzleQuestions::hasCellAtCount)) {
      sample.rewrite(
          PuzzleFields.LIT_CELLS,
          text ->
              INDEX
                  .matcher(text)
                  .replaceAll(index -> String.valueOf(Integer.parseInt(index.group()) - 1)));
      return;
    }
    int asGiven = solvable(sample, 0);
    int shifted = asGiven == fromZero.size() ? 0 : solvable(sample, 1);
    if (shifted > asGiven) {
      sample.ask(
          PuzzleFields.LIT_CELLS,
          LightsOutMessages.get(
              "ask-first-cell", sample.header(PuzzleFields.LIT_CELLS), asGiven, shifted),
          Stream.of("1", "0")
              .map(
                  first ->
                      new Question.Answer(
                          LightsOutMessages.get("answer-first-cell", first),
                          "options",
                          LightsOutEvaluator.FIRST_CELL.name(),
                          first))
              .toList());
    }
  }

  private static List<Integer> lit(Case row) {
    return Objects.requireNonNullElse(row.find(PuzzleFields.LIT_CELLS), List.of());
  }

  private static boolean hasCellAtCount(Case row) {
    try {
      Size size = CaseReader.size(row);
      return size != null && lit(row).contains(size.cells());
    } catch (MisfitException e) {
      return false;
    }
  }

  /** Counts the boards that can be solved if the first cell has this number. */
  private static int solvable(Sample sample, int firstCell) {
    Map<String, String> rules = new HashMap<>();
    Stream.of(
            LightsOutEvaluator.STATES,
            LightsOutEvaluator.NEIGHBOURS,
            LightsOutEvaluator.WRAP,
            LightsOutEvaluator.TARGET)
        .filter(rule -> !sample.option(rule).isEmpty())
        .forEach(rule -> rules.put(rule.name(), sample.option(rule)));
    CaseReader reader =
        new CaseReader(RuleChoices.of(Options.of(LightsOutEvaluator.DECLARATION, rules)));
    int count = 0;
    for (Case row : sample.cases()) {
      try {
        count +=
            Solver.solve(reader.puzzle(row, firstCell), 1, false) instanceof Answer.Solution
                ? 1
                : 0;
      } catch (MisfitException e) {
        // It will be rejected, however its cells are counted.
      }
    }
    return count;
  }

  /** A number such as 12 is a row of digits too, so only a grid of over three cells is telling. */
  private static boolean fitsABoard(WrittenGrid grid, Sample sample) {
    return grid.cells() > 3
        && boards(sample)
            .anyMatch(board -> board.cells() == grid.cells() && isFlat(board) == isFlat(grid));
  }

  /** Tells whether a grid's text leaves its size unsaid. */
  private static boolean isFlat(WrittenGrid grid) {
    return grid.rows() == null || grid.rows().rows() == 1;
  }

  private static Stream<WrittenGrid> boards(Sample sample) {
    return sample.cases().stream()
        .map(row -> row.find(PuzzleFields.BOARD))
        .filter(Objects::nonNull);
  }
}
