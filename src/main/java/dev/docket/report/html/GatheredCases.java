package dev.docket.report.html;

import dev.docket.core.Assessor;
import dev.docket.report.ReportContext;
import dev.docket.report.wording.Words;
import java.util.List;
import java.util.Optional;

/** All that the page gathers for one evaluator while a run goes on. */
record GatheredCases(Assessor assessor, Optional<View> view, Drawings drawings, TopCases topCases) {

  static GatheredCases of(Assessor assessor, List<View> views, ReportContext context) {
    for (View view : views) {
      if (view.evaluator().equals(assessor.name())) {
        Drawings drawings = view.open(assessor, new Words(context.language()));
        return of(assessor, Optional.of(view), drawings, context);
      }
    }
    return of(assessor, Optional.empty(), new Drawings() {}, context);
  }

  private static GatheredCases of(
      Assessor assessor, Optional<View> view, Drawings drawings, ReportContext context) {
    return new GatheredCases(
        assessor, view, drawings, new TopCases(assessor, context.carried(), drawings));
  }
}
