package dev.docket.run;

import dev.docket.core.Assessor;
import dev.docket.core.CaseSource;
import dev.docket.input.FileSource;
import dev.docket.job.OrderKeys;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.lightsout.generator.Chapter;
import dev.docket.lightsout.generator.PuzzleSource;
import java.util.List;

/** Makes the generator the source of a job's cases. */
final class PuzzleWiring {
  private PuzzleWiring() {}

  static CaseSource generator(JobRun run) {
    Assessor lights =
        run.assessors().stream()
            .filter(assessor -> assessor.name().equals(LightsOutEvaluator.NAME))
            .findFirst()
            .orElseThrow();
    OrderKeys order = run.job().order();
    return new PuzzleSource(
        order.texts(lights.name()),
        order.chapters().stream()
            .map(keys -> new Chapter(keys.title(), keys.order(), keys.options()))
            .toList(),
        lights,
        order
            .excluded(lights.name(), run.stdin())
            .map(earlier -> new FileSource(earlier, List.of(lights.evaluator()), Plugins::shapes)));
  }
}
