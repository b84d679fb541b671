package dev.docket.clinic.record;

import dev.docket.clinic.followup.ListSettings;
import dev.docket.clinic.intake.HistoryEvaluator;
import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Decimal;
import dev.docket.core.Options;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Makes patients, with no file or history, for the tests of the pure rules. */
public final class Women {
  public static final LocalDate LMP = LocalDate.of(2026, 1, 1);

  private Women() {}

  /** Returns the settings of a night so many days after {@link #LMP}. */
  public static ListSettings night(int day, Map<String, String> options) {
    HistoryEvaluator evaluator = new HistoryEvaluator();
    Assessor assessor = Assessor.of(evaluator, Options.of(evaluator.declaration(), options));
    return ListSettings.of(Carried.NONE, assessor, LMP.plusDays(day));
  }

  /**
   * Returns a woman of 1.60 m, with weighings written {@code DAY:KG}. Days count from her last
   * period, and the weight on day 0 is her weight before.
   */
  public static Patient weighed(String weighings) {
    List<Entry> entries = new ArrayList<>();
    for (String weighing : weighings.split(" ", -1)) {
      int day = Integer.parseInt(StringUtils.substringBefore(weighing, ":"));
      Weight weight = new Weight(Decimal.parse(StringUtils.substringAfter(weighing, ":")), false);
      Dating dating =
          new Dating(day == 0 ? null : LMP.plusDays(day), null, LMP, Gestation.UNKNOWN, false);
      Visit visit =
          new Visit(
              Decimal.parse("1.60"),
              day == 0 ? weight : null,
              day == 0 ? null : weight,
              dating,
              null,
              null,
              null,
              null);
      entries.add(Entry.of(visit, new Run(1, LMP)));
    }
    return Patient.of("A", entries);
  }
}
