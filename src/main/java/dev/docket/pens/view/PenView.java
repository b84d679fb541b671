package dev.docket.pens.view;

import dev.docket.core.Assessor;
import dev.docket.core.Messages;
import dev.docket.pens.PenLayoutEvaluator;
import dev.docket.report.html.Drawings;
import dev.docket.report.html.Gallery;
import dev.docket.report.html.View;
import dev.docket.report.wording.Words;
import java.util.Optional;

/** Draws each faulty layout in the page. */
public final class PenView implements View {
  public PenView() {}

  @Override
  public String evaluator() {
    return PenLayoutEvaluator.NAME;
  }

  @Override
  public Drawings open(Assessor assessor, Words words) {
    Gallery faulty = new FaultyLayouts(words.from(Messages.of(PenView.class)));
    return new Drawings() {
      @Override
      public Optional<Gallery> gallery() {
        return Optional.of(faulty);
      }
    };
  }
}
