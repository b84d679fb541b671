package dev.docket.lightsout.view;

import dev.docket.core.Assessor;
import dev.docket.core.Messages;
import dev.docket.core.Tally;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.report.Words;
import dev.docket.report.html.ByteBudget;
import dev.docket.report.html.Drawings;
import dev.docket.report.html.Gallery;
import dev.docket.report.html.Html;
import dev.docket.report.html.View;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Draws Lights Out in the page: what is wrong with a pack, two charts of taps, and boards to reveal
 * or to play.
 */
public final class LightsOutView implements View {
  static final Messages MESSAGES = Messages.of(LightsOutView.class);
  private static final String TAPS = "taps";

  @Override
  public String evaluator() {
    return LightsOutEvaluator.NAME;
  }

  @Override
  public Drawings open(Assessor assessor, Words shared) {
    Words words = shared.from(MESSAGES);
    PackAudit audit = new PackAudit(words, assessor.options().flag(LightsOutEvaluator.DUPLICATES));
    return new Drawings() {
      @Override
      public Optional<Plot> newPlot() {
        return Optional.of(audit.newPlot());
      }

      @Override
      public Html opening(Tally tally, ByteBudget budget) {
        Html findings = audit.findings(tally);
        return budget.take(findings) ? findings : Html.EMPTY;
      }

      @Override
      public Html chart(Tally tally) {
        Html spread = TapBar.draw(tally.breakdowns().getOrDefault(TAPS, Map.of()), words);
        return Html.join(List.of(audit.chart(tally), spread));
      }

      @Override
      public Set<String> charted() {
        return Set.of(TAPS);
      }

      @Override
      public Optional<Gallery> gallery() {
        return Optional.of(new BoardGallery(words));
      }
    };
  }
}
