package dev.docket.pens.view;

import dev.docket.core.Case;
import dev.docket.core.Severity;
import dev.docket.core.Verdict;
import dev.docket.core.VerdictKind;
import dev.docket.pens.LayoutCheck;
import dev.docket.report.Words;
import dev.docket.report.html.Gallery;
import dev.docket.report.html.Html;
import java.util.Map;
import java.util.function.Supplier;

/** A work order for each layout that is off its quotas. On paper, each starts a sheet. */
record WorkOrders(Words words) implements Gallery {
  @Override
  public String title() {
    return words.say("work-orders");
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
  public boolean printsAll() {
    return true;
  }

  @Override
  public Supplier<Html> picture(Case subject, Verdict verdict) {
    WorkOrder order = new WorkOrder(subject.id(), verdict.detail(LayoutCheck.class), words);
    return () -> Html.of("pens/order", Map.of("order", order, "words", words));
  }
}
