package dev.docket.pens;

import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Field.Alias;
import dev.docket.core.Judge;
import dev.docket.core.Layout;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.core.Severity;
import dev.docket.core.TextFormat;
import dev.docket.core.VerdictKind;
import dev.docket.grid.MarkedGrid;
import java.util.List;

/** The {@code pen-layout} evaluator. The detail of each verdict is an {@link Assessment}. */
public final class PenLayoutEvaluator implements Evaluator {
  public static final String NAME = "pen-layout";

  static final Field<MarkedGrid> PENS =
      Field.markedGrid("pens")
          .withAliases(
              Alias.en("pen layout"),
              Alias.pt("cercados"),
              Alias.pt("baias"),
              Alias.pt("recintos"),
              Alias.pt("jaulas"),
              Alias.en("enclosures"),
              Alias.any("layout"),
              Alias.pt("disposição"));
  static final Field<List<Integer>> PER_ROW =
      Field.integers("per_row")
          .withAliases(
              Alias.en("row quota"),
              Alias.en("row quotas"),
              Alias.en("quota per row"),
              Alias.en("animals per row"),
              Alias.pt("por linha"),
              Alias.pt("cota por linha"),
              Alias.pt("cotas das linhas"),
              Alias.pt("animais por linha"));
  static final Field<List<Integer>> PER_COLUMN =
      Field.integers("per_column")
          .withAliases(
              Alias.en("per col"),
              Alias.en("column quota"),
              Alias.en("column quotas"),
              Alias.en("quota per column"),
              Alias.en("animals per column"),
              Alias.pt("por coluna"),
              Alias.pt("cota por coluna"),
              Alias.pt("cotas das colunas"),
              Alias.pt("animais por coluna"));

  static final VerdictKind CORRECT = new VerdictKind("correct", Severity.FINE);
  static final VerdictKind REPAIRABLE = new VerdictKind("repairable", Severity.ATTENTION);
  static final VerdictKind IMPOSSIBLE = new VerdictKind("impossible", Severity.SERIOUS);

  private static final Option ROW_OPTION = quotaOption(PER_ROW);
  private static final Option COLUMN_OPTION = quotaOption(PER_COLUMN);

  private static final Declaration DECLARATION =
      new Declaration(
          NAME,
          Text.PENS,
          List.of(PENS),
          List.of(PER_ROW, PER_COLUMN),
          List.of(ROW_OPTION, COLUMN_OPTION),
          List.of(CORRECT, REPAIRABLE, IMPOSSIBLE),
          List.of());

  private static Option quotaOption(Field<?> field) {
    return Option.of(field.name(), Option.Type.INTEGERS, Integer.toString(Reserve.USUAL_QUOTA));
  }

  @Override
  public Declaration declaration() {
    return DECLARATION;
  }

  @Override
  public Judge configure(Options options) {
    return new PenJudge(options.integers(ROW_OPTION), options.integers(COLUMN_OPTION));
  }

  @Override
  public List<TextFormat> formats() {
    return List.of(new ContestFormat(new Layout(DECLARATION)));
  }
}
