package dev.docket.clinic.followup;

import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.clinic.record.timeline.WeightTrust;
import dev.docket.core.Decimal;
import dev.docket.core.Message;
import dev.docket.weightgain.Rating;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one line of the follow-up list says.
 *
 * @param labels the text of each of the job's kept columns, and then of its group column
 * @param ownPriority the priority that her reasons give, which differs only while she is waiting
 * @param since the first night of her unbroken stay at this priority
 * @param dayNow her gestational age now; else {@link Gestation#UNKNOWN}
 * @param latest null if she has never been weighed in this pregnancy
 * @param call her latest contact in this pregnancy, whether or not it reached her
 * @param callAgain the day on which her wait ends or ended, or else the day that the caller named
 * @param lacksPreWeight whether no record gives her weight before the pregnancy
 * @param years her age on the day of the list; 0 if no record gives it
 */
public record Line(
    String key,
    String id,
    List<String> labels,
    Priority priority,
    Priority ownPriority,
    List<Message> reasons,
    Change change,
    LocalDate since,
    int dayNow,
    @Nullable Latest latest,
    @Nullable BloodPressure pressure,
    @Nullable Call call,
    @Nullable LocalDate callAgain,
    boolean lacksPreWeight,
    boolean lacksHeight,
    int years) {

  /**
   * Her latest visit, beside the last trusted one before it.
   *
   * @param kg null if the day has conflicting weights
   * @param previousKg for a doubted first visit, her weight before the pregnancy, with no date
   */
  public record Latest(
      LocalDate date,
      @Nullable Decimal kg,
      Rating rating,
      @Nullable Decimal gainKg,
      List<Message> warnings,
      @Nullable LocalDate previousDate,
      @Nullable Decimal previousKg,
      @Nullable Rating previousRating,
      @Nullable Decimal kgPerWeek) {

    static Latest of(Weighing visit) {
      Weighing previous = visit.previous();
      WeightTrust.Doubt doubt = visit.doubt();
      Decimal before = previous != null ? previous.kg() : doubt == null ? null : doubt.trustedKg();
      Decimal kg = visit.kg();
      List<Message> warnings = new ArrayList<>();
      visit.assessment().warnings().forEach(warning -> warnings.add(warning.message()));
      return new Latest(
          visit.date(),
          kg == null ? null : Triage.shown(kg),
          visit.assessment().rating(),
          visit.assessment().gainKg(),
          warnings,
          previous == null ? null : previous.date(),
          before == null ? null : Triage.shown(before),
          visit.previousRating(),
          visit.kgPerWeek());
    }
  }

  /** A call, or an attempt at one. */
  public record Call(LocalDate date, boolean reached, String note) {}
}
