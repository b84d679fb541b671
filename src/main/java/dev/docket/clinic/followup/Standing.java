package dev.docket.clinic.followup;

import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Enrolment;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.timeline.PatientTimeline;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.core.Message;
import dev.docket.weightgain.Visit;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a patient stands on one day, before any call is taken into account.
 *
 * @param pregnancy the one that she is judged by; null if none had opened by then
 * @param weighings that pregnancy's, up to the day
 * @param enrolment null if no roster has ever had her
 * @param pressure her latest blood pressure; null if she has none
 * @param reasons every reason to list her, in the order of their priorities
 * @param whyNotListed null if she has a reason
 */
public record Standing(
    PatientTimeline timeline,
    @Nullable Pregnancy pregnancy,
    List<Weighing> weighings,
    @Nullable Enrolment enrolment,
    @Nullable BloodPressure pressure,
    List<Reason> reasons,
    @Nullable Message whyNotListed) {

  /** Returns her latest visit; null if she has never been weighed in this pregnancy. */
  public @Nullable Weighing latest() {
    return weighings.isEmpty() ? null : weighings.get(weighings.size() - 1);
  }

  /** Returns her age on a day, by her birth date, or else the highest typed; 0 if none is known. */
  int years(LocalDate day) {
    int typed = 0;
    for (Entry entry : timeline.patient().entries()) {
      Visit visit = entry.visit();
      if (visit.birthDate() != null) {
        return Math.max(0, visit.birthDate().until(day).getYears());
      }
      typed = visit.age() == null ? typed : Math.max(typed, visit.age());
    }
    return typed;
  }
}
