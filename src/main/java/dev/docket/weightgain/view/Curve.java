package dev.docket.weightgain.view;

import dev.docket.core.Decimal;
import dev.docket.report.html.Html;
import dev.docket.report.html.PathData;
import dev.docket.report.wording.Words;
import dev.docket.weightgain.Assessment;
import dev.docket.weightgain.Baseline;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Standard;
import dev.docket.weightgain.history.FollowUp;
import dev.docket.weightgain.history.Weighing;
import java.util.Map;

/**
 * One patient's visits over her own band. All curves share a scale, so they can be compared.
 *
 * @param line joins her visits
 * @param now marks her gestational age today
 */
public record Curve(String band, String line, Map<String, String> marks, String now, int visits) {
  public static final Axes AXES = new Axes(-8, 24, 320);

  static Html draw(FollowUp patient, Standard standard, Words words) {
    PathData line = new PathData();
    VisitMarks marks = new VisitMarks();
    Baseline baseline = null;
    int visits = 0;
    for (Weighing weighing : patient.visits()) {
      Assessment visit = weighing.assessment();
      Decimal gain = visit.gainKg();
      if (gain != null && visit.isDated()) {
        int x = AXES.x(Math.min(visit.day(), Gestation.BEYOND_TERM));
        int y = AXES.y(gain.toDouble());
        if (visits++ == 0) {
          line.move(x, y);
        } else {
          line.line(x, y);
        }
        marks.add(x, y, visit.rating());
        baseline = visit.baseline();
      }
    }
    if (visits == 0) {
      return Html.note(words.say("no-curve"));
    }
    PathData now = new PathData();
    if (patient.dayNow() != Gestation.UNKNOWN) {
      now.move(AXES.x(Math.min(patient.dayNow(), Gestation.BEYOND_TERM)), 0)
          .then("v" + AXES.height());
    }
    String band = baseline == null ? "" : AXES.band(standard, baseline);
    Curve curve = new Curve(band, line.toString(), marks.layers(), now.toString(), visits);
    return Html.of("weightgain/curve", Map.of("curve", curve, "words", words));
  }
}
