package dev.docket.parcels;

import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Judge;
import dev.docket.core.Messages;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.core.Outcome;
import dev.docket.core.Rejection;
import dev.docket.core.Severity;
import dev.docket.core.Verdict;
import dev.docket.core.VerdictKind;
import java.util.List;

/** A fourth evaluator, which only a line in the tests' service file makes known to docket. */
public final class ParcelEvaluator implements Evaluator {
  private static final Messages TEXT = Messages.of(ParcelEvaluator.class);
  private static final Field<Integer> GRAMS =
      Field.integer("parcel_grams").withAliases(Field.Alias.pt("gramas da encomenda"));
  private static final Option LIMIT = Option.of("parcel_limit", Option.Type.INTEGER, "2000");
  private static final VerdictKind LIGHT = new VerdictKind("light", Severity.FINE);
  private static final VerdictKind HEAVY = new VerdictKind("heavy", Severity.ATTENTION);
  private static final Declaration DECLARATION =
      new Declaration(
          "parcel",
          TEXT,
          List.of(GRAMS),
          List.of(),
          List.of(LIMIT),
          List.of(LIGHT, HEAVY),
          List.of());

  @Override
  public Declaration declaration() {
    return DECLARATION;
  }

  @Override
  public Judge configure(Options options) {
    return new Scales(options.integer(LIMIT));
  }

  private record Scales(int limit) implements Judge {
    @Override
    public List<Column> columns() {
      return List.of(new Column("excess_grams", Column.Type.INTEGER));
    }

    @Override
    public Outcome evaluate(Case parcel) {
      int grams = parcel.get(GRAMS);
      if (grams <= 0) {
        return Rejection.of(parcel, GRAMS.name(), grams, TEXT.get("weightless", grams));
      }
      int excess = Math.max(0, grams - limit);
      return new Verdict(
          excess > 0 ? HEAVY : LIGHT, new Object[] {excess}, List.of(), excess, grams);
    }
  }
}
