package dev.docket.weightgain;

import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Options;
import dev.docket.core.TextFormat;
import java.util.List;

/** Says whether a pregnant woman's gain is below, within or above the range for her week. */
public final class WeightGainEvaluator implements Evaluator {
  public static final Declaration DECLARATION =
      new Declaration(
          "weight-gain",
          GainMessages.BUNDLE,
          Fields.REQUIRED,
          Fields.OPTIONAL,
          List.of(GainOptions.STANDARD, GainOptions.DECIMAL_WEEKS),
          List.of(
              Rating.INSUFFICIENT.kind(),
              Rating.NORMAL.kind(),
              Rating.EXCESSIVE.kind(),
              Rating.UNRATED.kind()),
          Warning.codesUpTo(Warning.UNREAD_COLUMN));

  @Override
  public Declaration declaration() {
    return DECLARATION;
  }

  @Override
  public GainJudge configure(Options options) {
    return new PlainGainJudge(options);
  }

  @Override
  public List<TextFormat> formats() {
    return List.of(new ContestFormat());
  }
}
