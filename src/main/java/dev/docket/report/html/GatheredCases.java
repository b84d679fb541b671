package dev.docket.report.html;

import dev.docket.core.Assessor;
import dev.docket.report.ReportContext;
import dev.docket.report.Words;
import java.util.Optional;
import java.util.ServiceLoader;

/** All that the page gathers for one evaluator while a run goes on. */
record GatheredCases(
    Assessor assessor,
    Optional<View> view,
    Drawings drawings,
    TopCases topCases,
    Optional<Sheets> sheets) {

  static GatheredCases of(Assessor assessor, ReportContext context) {
    Optional<View> view =
        ServiceLoader.load(View.class).stream()
            .map(ServiceLoader.Provider::get)
            .filter(each -> each.evaluator().equals(assessor.name()))
            .findFirst();
    Words words = new Words(context.language());
    Drawings drawings = view.isPresent() ? view.get().open(assessor, words) : new Drawings() {};
    return new GatheredCases(
        assessor,
        view,
        drawings,
        new TopCases(assessor, context.carried(), drawings),
        drawings.sheets(context));
  }
}
