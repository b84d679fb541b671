package dev.docket.pens;

import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Judge;
import dev.docket.core.Layout;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.core.Range;
import dev.docket.core.Sample;
import dev.docket.core.Severity;
import dev.docket.core.TextFormat;
import dev.docket.core.VerdictKind;
import dev.docket.core.Vocabulary;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import dev.docket.grid.Position;
import java.util.List;
import java.util.function.ToIntFunction;

/** The {@code pen-layout} evaluator. The detail of each verdict is an {@link LayoutCheck}. */
public final class PenLayoutEvaluator implements Evaluator {
  public static final String NAME = "pen-layout";

  private static final Vocabulary WORDS = Vocabulary.of(PenLayoutEvaluator.class);

  public static final Field<MarkedGrid> PENS = Field.markedGrid("pens").withAliases(WORDS);
  public static final Field<List<Range>> PER_ROW = Field.ranges("per_row").withAliases(WORDS);
  public static final Field<List<Range>> PER_COLUMN = Field.ranges("per_column").withAliases(WORDS);
  public static final Field<List<Position>> PINNED = Field.positions("pinned").withAliases(WORDS);
  public static final Field<MarkedGrid> PREVIOUS = Field.markedGrid("previous").withAliases(WORDS);
  public static final Field<List<String>> ANIMAL_NAMES =
      Field.texts("animal_names").withAliases(WORDS);
  public static final Field<List<Position>> CAME_FROM =
      Field.positions("came_from").withAliases(WORDS);
  public static final Field<List<String>> ROW_NAMES = Field.texts("row_names").withAliases(WORDS);
  public static final Field<List<String>> COLUMN_NAMES =
      Field.texts("column_names").withAliases(WORDS);

  static final VerdictKind CORRECT = new VerdictKind("correct", Severity.FINE);
  static final VerdictKind REPAIRABLE = new VerdictKind("repairable", Severity.ATTENTION);
  static final VerdictKind IMPOSSIBLE = new VerdictKind("impossible", Severity.SERIOUS);

  private static final Option ROW_OPTION = quotaOption(PER_ROW);
  private static final Option COLUMN_OPTION = quotaOption(PER_COLUMN);
  private static final Option SHORTEST_WALK = Option.of("shortest_walk", Option.Type.FLAG, "false");

  public static final Option ANIMAL_MARKS = Option.of("animal_marks", Option.Type.TEXT, "");
  public static final Option EMPTY_MARKS = Option.of("empty_marks", Option.Type.TEXT, "");
  public static final Option CLOSED_MARKS = Option.of("closed_marks", Option.Type.TEXT, "");

  /** The options that say what a labelled sheet's marks mean. Each is a list, with commas. */
  public static final List<Option> MARKS = List.of(ANIMAL_MARKS, EMPTY_MARKS, CLOSED_MARKS);

  static final String WALK_NOT_LEAST = "walk-not-least";
  static final String SAME_NAME = "same-name";
  public static final String NEWEST_IN_DOUBT = "newest-in-doubt";

  private static final Declaration DECLARATION =
      new Declaration(
          NAME,
          PenMessages.BUNDLE,
          List.of(PENS),
          List.of(
              PER_ROW,
              PER_COLUMN,
              PINNED,
              PREVIOUS,
              ANIMAL_NAMES,
              CAME_FROM,
              ROW_NAMES,
              COLUMN_NAMES),
          List.of(
              ROW_OPTION, COLUMN_OPTION, SHORTEST_WALK, ANIMAL_MARKS, EMPTY_MARKS, CLOSED_MARKS),
          List.of(CORRECT, REPAIRABLE, IMPOSSIBLE),
          List.of(WALK_NOT_LEAST, SAME_NAME, NEWEST_IN_DOUBT));

  private static Option quotaOption(Field<?> field) {
    return Option.of(field.name(), Option.Type.RANGES, Reserve.USUAL_QUOTA.toString());
  }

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
    return new PenJudge(
        new ReserveReader(options.ranges(ROW_OPTION), options.ranges(COLUMN_OPTION)),
        options.flag(SHORTEST_WALK));
  }

  @Override
  public void examine(Sample sample) {
    sample.lookFor(PER_ROW, quotas -> isOneEach(quotas, sample, Grid::rows), PER_ROW);
    sample.lookFor(PER_COLUMN, quotas -> isOneEach(quotas, sample, Grid::columns), PER_COLUMN);
    sample.lookFor(PINNED, pins -> false, PINNED);
  }

  /** Tells whether a list has a number for each line of one of the layouts. */
  private static boolean isOneEach(List<Range> quotas, Sample sample, ToIntFunction<Grid> lines) {
    return quotas.size() > 1
        && sample.cases().stream()
            .map(row -> row.find(PENS))
            .anyMatch(pens -> pens != null && lines.applyAsInt(pens.ones()) == quotas.size());
  }

  @Override
  public List<TextFormat> formats() {
    return List.of(new CanguruFormat(new Layout(DECLARATION)));
  }
}
