package dev.docket.weightgain.view;

import dev.docket.core.Case;
import dev.docket.core.Decimal;
import dev.docket.core.Verdict;
import dev.docket.report.html.Drawings;
import dev.docket.weightgain.Assessment;
import dev.docket.weightgain.Baseline;
import dev.docket.weightgain.BmiClass;
import dev.docket.weightgain.Gestation;

/** A {@link GainDistribution} for each BMI class. */
final class GainsByClass {
  private final GainDistribution[] clouds = new GainDistribution[BmiClass.values().length];

  GainsByClass() {
    for (int i = 0; i < clouds.length; i++) {
      clouds[i] = new GainDistribution();
    }
  }

  @SuppressWarnings("EnumOrdinal") // This runs for every visit, and a map costs more.
  GainDistribution of(BmiClass bmiClass) {
    return clouds[bmiClass.ordinal()];
  }

  /** Starts a block's own clouds, which its commit adds to these. */
  Drawings.Plot newBlock() {
    GainsByClass block = new GainsByClass();
    return new Drawings.Plot() {
      @Override
      public void add(Case subject, Verdict verdict) {
        block.add(verdict.detail(Assessment.class));
      }

      @Override
      public void commit() {
        for (int i = 0; i < clouds.length; i++) {
          clouds[i].merge(block.clouds[i]);
        }
      }
    };
  }

  /** Twins have a band of their own, so they would mislead over the one that is drawn. */
  private void add(Assessment visit) {
    Baseline baseline = visit.baseline();
    Decimal gain = visit.gainKg();
    if (baseline != null
        && gain != null
        && baseline.fetuses() == 1
        && visit.day() < Gestation.BEYOND_TERM) {
      of(baseline.bmiClass()).add(visit.day(), gain.toDouble(), visit.rating());
    }
  }
}
