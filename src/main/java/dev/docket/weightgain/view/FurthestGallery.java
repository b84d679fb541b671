package dev.docket.weightgain.view;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Case;
import dev.docket.core.Decimal;
import dev.docket.core.Severity;
import dev.docket.core.Verdict;
import dev.docket.core.VerdictKind;
import dev.docket.report.Words;
import dev.docket.report.html.Gallery;
import dev.docket.report.html.Html;
import dev.docket.weightgain.Assessment;
import dev.docket.weightgain.Interval;
import dev.docket.weightgain.Warning;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** The patients furthest outside their range, each with her gain marked beside it. */
record FurthestGallery(Words words) implements Gallery {
  private static final int WIDTH = 200;

  @Override
  public String title() {
    return words.say("furthest");
  }

  @Override
  public Html legend() {
    return Html.EMPTY;
  }

  @Override
  public boolean draws(VerdictKind kind) {
    return kind.severity() == Severity.ATTENTION;
  }

  @Override
  public int most() {
    return 12;
  }

  @Override
  public boolean oncePerId() {
    return true;
  }

  @Override
  public Supplier<Html> picture(Case subject, Verdict verdict) {
    Assessment visit = verdict.detail(Assessment.class);
    return () -> gauge(visit);
  }

  private Html gauge(Assessment visit) {
    Decimal gain = requireNonNull(visit.gainKg());
    Interval range = requireNonNull(visit.range());
    // With no week, the gain was held against the maximum alone.
    boolean maximumOnly = visit.warnings().contains(Warning.NO_GESTATIONAL_AGE);
    double low = Math.min(gain.toDouble(), range.min().toDouble());
    double span = Math.max(gain.toDouble(), range.max().toDouble()) - low;
    ToIntFunction<Decimal> x = kg -> (int) Math.round((kg.toDouble() - low) / span * WIDTH);
    Decimal most = range.max().stripZeros();
    String caption =
        maximumOnly
            ? words.say("gauge-most", gain.stripZeros(), most)
            : words.say("gauge", gain.stripZeros(), range.min().stripZeros(), most);
    boolean twins = requireNonNull(visit.baseline()).twins();
    return Html.of(
        "weightgain/gauge",
        Map.of(
            "from", x.applyAsInt(range.min()),
            "to", x.applyAsInt(range.max()),
            "at", x.applyAsInt(gain),
            "verdict", visit.rating().kind().name(),
            "caption", twins ? words.say("gauge-twins", caption) : caption));
  }
}
