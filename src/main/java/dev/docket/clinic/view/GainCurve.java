package dev.docket.clinic.view;

import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.core.Decimal;
import dev.docket.report.Words;
import dev.docket.report.html.Html;
import dev.docket.report.html.PathData;
import dev.docket.weightgain.Assessment;
import dev.docket.weightgain.Baseline;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Standard;
import dev.docket.weightgain.view.Axes;
import dev.docket.weightgain.view.VisitMarks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One patient's visits over her own band. All curves share a scale, so they can be compared.
 *
 * @param line joins her trusted weights; a doubted one stands apart, as a cross
 * @param now marks her gestational age today
 */
public record GainCurve(
    String band, String line, Map<String, String> marks, String now, int visits) {
  public static final Axes AXES = new Axes(-8, 24, 320);
  private static final String CROSS = "m-13-13l26 26m0-26l-26 26";

  static Html draw(List<Weighing> weighings, int dayNow, Standard standard, Words words) {
    PathData line = new PathData();
    PathData crosses = new PathData();
    VisitMarks marks = new VisitMarks();
    Baseline baseline = null;
    int visits = 0;
    for (Weighing weighing : weighings) {
      Assessment visit = weighing.assessment();
      Decimal gain = visit.gainKg();
      if (gain == null || !visit.isDated()) {
        continue;
      }
      int x = AXES.x(Math.min(visit.day(), Gestation.BEYOND_TERM));
      int y = AXES.y(gain.toDouble());
      if (weighing.doubt() != null) {
        crosses.move(x, y).then(CROSS);
      } else {
        line = line.isEmpty() ? line.move(x, y) : line.line(x, y);
        marks.add(x, y, visit.rating());
      }
      baseline = visit.baseline();
      visits++;
    }
    if (visits == 0) {
      return Html.note(words.say("no-curve"));
    }
    PathData now = new PathData();
    if (dayNow != Gestation.UNKNOWN) {
      now.move(AXES.x(Math.min(dayNow, Gestation.BEYOND_TERM)), 0).then("v" + AXES.height());
    }
    Map<String, String> layers = new LinkedHashMap<>(marks.layers());
    if (!crosses.isEmpty()) {
      layers.put("doubted", crosses.toString());
    }
    String band = baseline == null ? "" : AXES.band(standard, baseline);
    GainCurve curve = new GainCurve(band, line.toString(), layers, now.toString(), visits);
    return Html.of("clinic/curve", Map.of("curve", curve, "words", words));
  }
}
