package dev.docket.pens.view;

import dev.docket.core.Assessor;
import dev.docket.core.Messages;
import dev.docket.core.Tally;
import dev.docket.pens.PenLayoutEvaluator;
import dev.docket.report.ReportContext;
import dev.docket.report.Words;
import dev.docket.report.html.Drawings;
import dev.docket.report.html.Html;
import dev.docket.report.html.Sheets;
import dev.docket.report.html.View;
import java.util.Optional;

/** Puts the work orders on the page, and the groups that go wrong most often. */
public final class PenView implements View {

  @Override
  public String evaluator() {
    return PenLayoutEvaluator.NAME;
  }

  @Override
  public Drawings open(Assessor assessor, Words words) {
    Words own = words.from(Messages.of(PenView.class));
    return new Drawings() {
      @Override
      public Html chart(Tally tally) {
        return FaultyGroups.draw(tally.groups(), own);
      }

      @Override
      public Optional<Sheets> sheets(ReportContext context) {
        return Optional.of(new WorkOrders(assessor, context, own));
      }
    };
  }
}
