package dev.docket.weightgain.view;

import dev.docket.core.Assessor;
import dev.docket.core.Column;
import dev.docket.core.Decimal;
import dev.docket.core.Messages;
import dev.docket.core.Tally;
import dev.docket.core.Verdict;
import dev.docket.report.Words;
import dev.docket.report.html.CaseColumn;
import dev.docket.report.html.Drawings;
import dev.docket.report.html.Gallery;
import dev.docket.report.html.Html;
import dev.docket.report.html.View;
import dev.docket.weightgain.Assessment;
import dev.docket.weightgain.GainJudge;
import dev.docket.weightgain.Standard;
import dev.docket.weightgain.WeightGainEvaluator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws weight gain in the page. */
public final class WeightGainView implements View {

  @Override
  public String evaluator() {
    return WeightGainEvaluator.DECLARATION.name();
  }

  @Override
  public Drawings open(Assessor assessor, Words shared) {
    Standard standard = ((GainJudge) assessor.judge()).standard();
    Words words = shared.from(Messages.of(WeightGainView.class));
    Words labels = shared.from(assessor.declaration().messages());
    GainsByClass all = new GainsByClass();
    List<CaseColumn> visit =
        List.of(
            new CaseColumn(
                words.say("visit-date"),
                Column.Type.DATE,
                verdict -> verdict.detail(Assessment.class).date()),
            new CaseColumn(
                words.say("visit-weight"), Column.Type.DECIMAL, verdict -> weightOf(verdict)));
    return new Drawings() {
      @Override
      public Optional<Plot> newPlot() {
        return Optional.of(all.newBlock());
      }

      @Override
      public Html chart(Tally tally) {
        return ClassPanel.drawAll(all, tally, standard, words, labels);
      }

      @Override
      public List<CaseColumn> caseColumns() {
        return visit;
      }

      @Override
      public Optional<Gallery> gallery() {
        return Optional.of(new FurthestGallery(words));
      }

      @Override
      public Map<String, List<String>> wordOrders() {
        return Map.of("atalah", List.of("underweight", "adequate", "overweight", "obese"));
      }
    };
  }

  private static @Nullable Decimal weightOf(Verdict verdict) {
    Decimal kg = verdict.detail(Assessment.class).weightKg();
    return kg == null ? null : Kilograms.asWeighed(kg);
  }
}
