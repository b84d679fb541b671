package dev.docket.weightgain;

import dev.docket.core.Decimal;
import dev.docket.core.Message;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the rules made of one visit: the {@link dev.docket.core.Verdict#detail} of every weight-gain
 * verdict. The BMI, baseline and gain can be missing only with a history.
 *
 * @param bmi her BMI before the pregnancy, cut to two decimals
 * @param range null when the visit is unrated
 * @param day the gestational age in days; else {@link Gestation#UNKNOWN}
 * @param rangeWeek the week that the range is for; {@link Gestation#UNKNOWN} for the whole
 *     pregnancy
 * @param atalah her class on Atalah's chart, where it applies
 * @param intergrowthZ her gain as an INTERGROWTH-21st z-score, where it applies
 */
public record Assessment(
    Visit visit,
    Rating rating,
    @Nullable Decimal bmi,
    @Nullable Baseline baseline,
    @Nullable Decimal gainKg,
    @Nullable Interval range,
    int day,
    int rangeWeek,
    @Nullable String atalah,
    @Nullable Decimal intergrowthZ,
    List<Warning> warnings) {

  public @Nullable LocalDate date() {
    return visit.date();
  }

  public @Nullable Decimal weightKg() {
    Weight weight = visit.weight();
    return weight == null ? null : weight.kg();
  }

  public boolean isDated() {
    return day != Gestation.UNKNOWN;
  }

  public @Nullable BmiClass bmiClass() {
    return baseline == null ? null : baseline.bmiClass();
  }

  /** Returns how far the gain is below or above its range; zero if it is inside, or unrated. */
  public Decimal kgOutside() {
    if (gainKg == null || range == null || rating == Rating.NORMAL) {
      return Decimal.ZERO;
    }
    return rating == Rating.EXCESSIVE ? gainKg.minus(range.max()) : range.min().minus(gainKg);
  }

  /** Returns this assessment with one more warning. */
  public Assessment with(Warning warning) {
    List<Warning> more = new ArrayList<>(warnings);
    more.add(warning);
    return new Assessment(
        visit, rating, bmi, baseline, gainKg, range, day, rangeWeek, atalah, intergrowthZ, more);
  }

  /** Says the result in a phrase, such as "2.4 kg above the range for week 28". */
  public Message sentence() {
    if (rating == Rating.UNRATED) {
      List<Message> reasons =
          warnings.stream().filter(Warning::preventsRating).map(Warning::message).toList();
      if (reasons.isEmpty()) {
        return GainMessages.get("say-first-weight");
      }
      Message all = reasons.get(0);
      for (Message next : reasons.subList(1, reasons.size())) {
        all = GainMessages.get("say-both", all, next);
      }
      return all;
    }
    String code = "say-" + rating.kind().name();
    Decimal outside = kgOutside().stripZeros();
    return rangeWeek != Gestation.UNKNOWN
        ? GainMessages.get(code, outside, rangeWeek)
        : GainMessages.get(code + "-total", outside);
  }
}
