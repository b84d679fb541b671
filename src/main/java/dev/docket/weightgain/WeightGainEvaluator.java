package dev.docket.weightgain;

import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.core.Outcome;
import dev.docket.core.Sample;
import dev.docket.core.TextFormat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says whether a pregnant woman's gain is below, within or above the range for her week. */
public final class WeightGainEvaluator implements Evaluator {
  /** Says that an export of observations holds only pregnant women. */
  public static final Option ALL_PREGNANT = Option.of("all_pregnant", Option.Type.FLAG, "false");

  public static final Declaration DECLARATION =
      new Declaration(
          "weight-gain",
          GainMessages.BUNDLE,
          Fields.REQUIRED,
          Fields.OPTIONAL,
          List.of(GainOptions.STANDARD, GainOptions.DECIMAL_WEEKS, ALL_PREGNANT),
          List.of(
              Rating.INSUFFICIENT.kind(),
              Rating.NORMAL.kind(),
              Rating.EXCESSIVE.kind(),
              Rating.UNRATED.kind()),
          Warning.codesUpTo(Warning.CONFLICTING_HEIGHTS));

  @Override
  public Declaration declaration() {
    return DECLARATION;
  }

  @Override
  public GainJudge configure(Options options) {
    return new PlainJudge(options);
  }

  @Override
  public void examine(Sample sample) {
    GainQuestions.examine(sample, false);
  }

  @Override
  public List<TextFormat> formats() {
    return List.of(new CegonhaFormat());
  }

  /** Judges each visit by itself, with no history. */
  private static final class PlainJudge extends GainJudge {
    private final List<Column> columns;

    PlainJudge(Options options) {
      super(options);
      List<Column> all = new ArrayList<>(COLUMNS);
      all.add(VISIT_GROUP);
      columns = List.copyOf(all);
    }

    @Override
    public List<Column> columns() {
      return columns;
    }

    @Override
    public Outcome evaluate(Case subject) {
      @Nullable Object[] cells = new Object[columns.size()];
      String group = subject.origin().group();
      cells[cells.length - 1] = group.isEmpty() ? null : group;
      // A source that joins several rows into one visit has assessed it already.
      Assessment found = subject.attachment(Assessment.class).orElse(null);
      try {
        return verdict(found != null ? found : assess(subject), cells);
      } catch (BadValueException e) {
        return e.rejecting(subject);
      }
    }

    private Assessment assess(Case subject) throws BadValueException {
      return rules().assess(reader().read(subject));
    }
  }
}
