package dev.docket.clinic.followup;

import dev.docket.clinic.record.timeline.WeighingRules;
import dev.docket.clinic.record.timeline.WeightTrust;
import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Options;
import dev.docket.weightgain.GainJudge;
import java.time.LocalDate;
import java.util.List;

/**
 * What a job says about its follow-up list.
 *
 * @param options those of weight-gain, with {@link Thresholds#OPTIONS} among them
 * @param asOf the day that counts as now
 */
public record ListSettings(Carried carried, WeighingRules rules, Options options, LocalDate asOf) {
  /** Returns the job's kept columns, and then its group column. */
  public List<String> labelColumns() {
    return carried.columns().subList(0, carried.columns().size() - carried.key().size());
  }

  /** Takes the rules from weight-gain, as it is set up for a history. */
  public static ListSettings of(Carried carried, Assessor gain, LocalDate asOf) {
    WeighingRules rules =
        new WeighingRules(((GainJudge) gain.judge()).rules(), WeightTrust.of(gain.options()));
    return new ListSettings(carried, rules, gain.options(), asOf);
  }
}
