package dev.docket.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.clinic.intake.HistoryEvaluator;
import dev.docket.core.Breakdown;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Judge;
import dev.docket.core.Options;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.pens.PenLayoutEvaluator;
import dev.docket.weightgain.WeightGainEvaluator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A name with no words in either language would show as its code, and fail no other test. */
class LabelsTest {
  static List<Evaluator> evaluators() {
    return List.of(
        new WeightGainEvaluator(),
        new HistoryEvaluator(),
        new PenLayoutEvaluator(),
        new LightsOutEvaluator());
  }

  @ParameterizedTest
  @MethodSource("evaluators")
  void everyNameThatReportsShowHasWords(Evaluator evaluator) {
    Declaration declared = evaluator.declaration();
    Judge judge = evaluator.configure(Options.of(declared, Map.of()));

    List<String> keys = new ArrayList<>(List.of("title"));
    declared.verdicts().forEach(kind -> keys.add("verdict." + kind.name()));
    declared.warnings().forEach(code -> keys.add("warning." + code));
    judge.columns().forEach(column -> keys.add("column." + column.name()));
    judge.counters().forEach(counter -> keys.add("counter." + counter.name()));
    for (Breakdown breakdown : judge.breakdowns()) {
      keys.add("breakdown." + breakdown.name());
      breakdown.order().forEach(word -> keys.add(breakdown.name() + "." + word));
    }

    assertThat(keys).filteredOn(key -> declared.messages().find(key).isEmpty()).isEmpty();
  }
}
