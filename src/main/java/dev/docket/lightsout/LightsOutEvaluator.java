package dev.docket.lightsout;

import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Judge;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.core.Sample;
import dev.docket.core.SetupException;
import dev.docket.core.Severity;
import dev.docket.core.TextFormat;
import dev.docket.core.VerdictKind;
import dev.docket.lightsout.search.ClassicSolver;
import java.util.List;

/**
 * Solves Lights Out boards and marks players' attempts. A verdict's detail is a {@link
 * BoardResult}.
 */
public final class LightsOutEvaluator implements Evaluator {
  public static final String NAME = "lights-out";

  // The four rules, for the cases that have no such field.
  public static final Option STATES = Option.of("states", Option.Type.INTEGER, "2");
  public static final Option NEIGHBOURS = Option.of("neighbours", Option.Type.TEXT, "plus");
  public static final Option WRAP = Option.of("wrap", Option.Type.FLAG, "false");
  public static final Option TARGET = Option.of("target", Option.Type.TEXT, "");

  /** The number of the first cell in {@code lit_cells}. Without it, the pack shows or is asked. */
  public static final Option FIRST_CELL = Option.of("first_cell", Option.Type.CHOICE, "", "0", "1");

  /** Adds the column {@code duplicate_of}. */
  public static final Option DUPLICATES = Option.of("duplicates", Option.Type.FLAG, "false");

  /** Caps the search for one board's shortest solution, in millions of steps. */
  public static final Option EFFORT =
      Option.of("effort", Option.Type.INTEGER, Integer.toString(ClassicSolver.DEFAULT_EFFORT));

  /** Adds the column {@code flip_id}. */
  public static final Option FLIP = Option.of("flip", Option.Type.FLAG, "false");

  /** The puzzle book's title. It has no default, as that depends on the language. */
  public static final Option TITLE = Option.of("title", Option.Type.TEXT, "");

  /** The puzzle book's paper: one of these names, or any other {@link PageSize}. */
  public static final Option PAGE = Option.of("page", Option.Type.TEXT, "A4", "A4", "A5", "Letter");

  /** Lays the book out for a printer to bind. */
  public static final Option BINDING = Option.of("binding", Option.Type.FLAG, "false");

  // For the book's title page, and its back.
  public static final Option AUTHOR = Option.of("author", Option.Type.TEXT, "");
  public static final Option COPYRIGHT = Option.of("copyright", Option.Type.TEXT, "");

  /** How many puzzles the book puts on a page. Without it, the book goes by the boards' size. */
  public static final Option PER_PAGE = Option.of("per_page", Option.Type.INTEGER, "");

  public static final VerdictKind DARK = new VerdictKind("dark", Severity.FINE);
  public static final VerdictKind SOLVABLE = new VerdictKind("solvable", Severity.FINE);
  public static final VerdictKind UNSOLVABLE = new VerdictKind("unsolvable", Severity.SERIOUS);

  // The codes of the warnings.
  public static final String UNPROVEN = "unproven";
  public static final String WRONG_PAR = "wrong-par";
  public static final String DUPLICATE = "duplicate";
  static final String TOO_LARGE_FOR_FLIP = "too-large-for-flip";

  /** The verdicts and warnings that are faults of a pack, the worst first. */
  public static final List<String> FAULTS =
      List.of(UNSOLVABLE.name(), DARK.name(), WRONG_PAR, DUPLICATE);

  /** More than this many puzzles on a page would be too small to mark with a pencil. */
  public static final int MOST_PER_PAGE = 48;

  static final Declaration DECLARATION =
      new Declaration(
          NAME,
          LightsOutMessages.BUNDLE,
          List.of(PuzzleFields.BOARD),
          PuzzleFields.OPTIONAL,
          List.of(
              EFFORT,
              FLIP,
              TITLE,
              PAGE,
              PER_PAGE,
              BINDING,
              AUTHOR,
              COPYRIGHT,
              STATES,
              NEIGHBOURS,
              WRAP,
              TARGET,
              DUPLICATES,
              FIRST_CELL),
          List.of(DARK, SOLVABLE, UNSOLVABLE),
          List.of(UNPROVEN, TOO_LARGE_FOR_FLIP, WRONG_PAR, DUPLICATE));

  @Override
  public Declaration declaration() {
    return DECLARATION;
  }

  @Override
  public boolean isPersonal() {
    return false;
  }

  @Override
  public Judge configure(Options options) {
    PageSize.parse(options.text(PAGE)); // A wrong size is refused before any board is solved.
    int perPage = options.has(PER_PAGE) ? options.integer(PER_PAGE) : 1;
    if (perPage < 1 || perPage > MOST_PER_PAGE) {
      throw new SetupException(LightsOutMessages.get("per-page-range", MOST_PER_PAGE, perPage));
    }
    return new LightsOutJudge(
        new CaseReader(RuleChoices.of(options)),
        options.integer(EFFORT),
        options.flag(FLIP),
        options.flag(DUPLICATES));
  }

  @Override
  public void examine(Sample sample) {
    PuzzleQuestions.examine(sample);
  }

  @Override
  public List<TextFormat> formats() {
    return List.of(new SavedBoardFormat());
  }
}
