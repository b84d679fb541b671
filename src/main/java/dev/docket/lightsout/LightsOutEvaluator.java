package dev.docket.lightsout;

import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Field.Alias;
import dev.docket.core.Judge;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.core.SetupException;
import dev.docket.core.Severity;
import dev.docket.core.TextFormat;
import dev.docket.core.VerdictKind;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.search.ClassicSolver;
import java.util.List;

/**
 * Solves Lights Out boards and marks players' attempts. A verdict's detail is a {@link
 * BoardResult}.
 */
public final class LightsOutEvaluator implements Evaluator {
  public static final String NAME = "lights-out";

  public static final Field<Grid> BOARD =
      Field.grid("board")
          .withAliases(
              Alias.pt("tabuleiro"),
              Alias.en("lights"),
              Alias.pt("luzes"),
              Alias.any("turtledorm"),
              Alias.pt("dormitório"));

  /**
   * No alias may be an output column's name, or a verdict file would not be read back as it was.
   */
  public static final Field<List<Position>> ATTEMPT =
      Field.positions("attempt")
          .withAliases(
              Alias.pt("tentativa"),
              Alias.en("player taps"),
              Alias.pt("jogadas"),
              Alias.pt("tapinhas"));

  /** Caps the search for one board's shortest solution, in millions of steps. */
  public static final Option EFFORT =
      Option.of("effort", Option.Type.INTEGER, Integer.toString(ClassicSolver.DEFAULT_EFFORT));

  /** Adds the column {@code flip_id}. */
  public static final Option FLIP = Option.of("flip", Option.Type.FLAG, "false");

  /** The puzzle book's title. It has no default, as that depends on the language. */
  public static final Option TITLE = Option.of("title", Option.Type.TEXT, "");

  /** The puzzle book's paper. */
  public static final Option PAGE = Option.of("page", Option.Type.CHOICE, "A4", "A4", "Letter");

  /** How many puzzles the book puts on a page. Without it, the book goes by the boards' size. */
  public static final Option PER_PAGE = Option.of("per_page", Option.Type.INTEGER, "");

  public static final VerdictKind DARK = new VerdictKind("dark", Severity.FINE);
  public static final VerdictKind SOLVABLE = new VerdictKind("solvable", Severity.FINE);
  public static final VerdictKind UNSOLVABLE = new VerdictKind("unsolvable", Severity.SERIOUS);

  /** More than this many puzzles on a page would be too small to mark with a pencil. */
  public static final int MOST_PER_PAGE = 48;

  static final Declaration DECLARATION =
      new Declaration(
          NAME,
          LightsOutMessages.BUNDLE,
          List.of(BOARD),
          List.of(ATTEMPT),
          List.of(EFFORT, FLIP, TITLE, PAGE, PER_PAGE),
          List.of(DARK, SOLVABLE, UNSOLVABLE),
          List.of(LightsOutJudge.UNPROVEN, LightsOutJudge.TOO_LARGE_FOR_FLIP));

  @Override
  public Declaration declaration() {
    return DECLARATION;
  }

  @Override
  public Judge configure(Options options) {
    int perPage = options.has(PER_PAGE) ? options.integer(PER_PAGE) : 1;
    if (perPage < 1 || perPage > MOST_PER_PAGE) {
      throw new SetupException(LightsOutMessages.get("per-page-range", MOST_PER_PAGE, perPage));
    }
    return new LightsOutJudge(options.integer(EFFORT), options.flag(FLIP));
  }

  @Override
  public List<TextFormat> formats() {
    return List.of(new SavedBoardFormat());
  }
}
