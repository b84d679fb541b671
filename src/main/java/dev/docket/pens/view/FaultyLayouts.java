package dev.docket.pens.view;

import dev.docket.core.Case;
import dev.docket.core.Severity;
import dev.docket.core.Verdict;
import dev.docket.core.VerdictKind;
import dev.docket.pens.Assessment;
import dev.docket.report.html.Gallery;
import dev.docket.report.html.Html;
import dev.docket.report.wording.Words;
import java.util.Map;
import java.util.function.Supplier;

/** The layouts that are off their quotas. */
record FaultyLayouts(Words words) implements Gallery {
  /** Beyond this, pens are too small to tell apart on a page. */
  private static final int LONGEST_SIDE = 40;

  @Override
  public String title() {
    return words.say("faulty");
  }

  @Override
  public Html legend() {
    return Html.of("pens/legend", Map.of("words", words));
  }

  @Override
  public boolean draws(VerdictKind kind) {
    return kind.severity() != Severity.FINE;
  }

  @Override
  public int most() {
    return 300;
  }

  @Override
  public Supplier<Html> picture(Case subject, Verdict verdict) {
    Assessment found = verdict.detail(Assessment.class);
    int rows = found.reserve().rows().size();
    int columns = found.reserve().columns().size();
    if (Math.max(rows, columns) > LONGEST_SIDE) {
      return () -> Html.note(words.say("too-large", rows, columns));
    }
    PenDrawing drawing = new PenDrawing(found);
    return () -> Html.of("pens/layout", Map.of("drawing", drawing, "words", words));
  }
}
