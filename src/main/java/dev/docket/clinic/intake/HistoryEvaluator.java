package dev.docket.clinic.intake;

import dev.docket.clinic.followup.Thresholds;
import dev.docket.clinic.record.timeline.WeightTrust;
import dev.docket.core.Case;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Judge;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.core.Sample;
import dev.docket.weightgain.GainQuestions;
import dev.docket.weightgain.Warning;
import dev.docket.weightgain.WeightGainEvaluator;
import java.util.ArrayList;
import java.util.List;

/**
 * The weight-gain evaluator of a job with a history. It requires no field, as another record may
 * supply it, and its cases must come through a {@link ClinicSource}.
 */
public final class HistoryEvaluator implements Evaluator {
  static final Declaration DECLARATION = extend(WeightGainEvaluator.DECLARATION);

  /** Tells whether a case is one of weight gain, which a history stores. */
  public static boolean takes(Case subject) {
    return subject.declaration().name().equals(DECLARATION.name());
  }

  @Override
  public Declaration declaration() {
    return DECLARATION;
  }

  @Override
  public Judge configure(Options options) {
    return new HistoryJudge(options);
  }

  @Override
  public void examine(Sample sample) {
    GainQuestions.examine(sample, true);
  }

  private static Declaration extend(Declaration plain) {
    List<Field<?>> fields = new ArrayList<>(plain.fields());
    fields.addAll(ClinicFields.ALL);
    List<Option> options = new ArrayList<>(plain.options());
    options.addAll(Thresholds.OPTIONS);
    options.addAll(WeightTrust.OPTIONS);
    return new Declaration(
        plain.name(),
        plain.messages(),
        List.of(),
        List.copyOf(fields),
        List.copyOf(options),
        plain.verdicts(),
        Warning.codesUpTo(Warning.CORRECTED_WEIGHT));
  }
}
