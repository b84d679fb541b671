package dev.docket.clinic.intake.observations;

import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.shape.observations.Concept;
import dev.docket.core.Quantity;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** One of a patient's observations, and the role that it has been given so far. */
public final class Observed {
  /** Whether its value can be used. */
  public enum Soundness {
    SOUND,
    FAULTY,
    /** It is a weight too small to be a woman's. */
    INFANT
  }

  public final Concept concept;

  /** The day on which it was recorded. */
  public final @Nullable LocalDate day;

  public final Soundness soundness;

  /** Its values. The visit's date is the day that places it, and is null if its value does. */
  public Visit visit;

  /** The height in its visit, as it was typed. */
  public @Nullable Quantity height;

  /** Whether a weight in it was typed with no unit, and would be usual in pounds. */
  public boolean mayBePounds;

  /** Whether it is an ending that may be this pregnancy's or an earlier one's. */
  boolean isUnplaced;

  public Role role = Role.OUTSIDE_PREGNANCY;

  public Observed(Concept concept, @Nullable LocalDate day, Soundness soundness, Visit visit) {
    this.concept = concept;
    this.day = day;
    this.soundness = soundness;
    this.visit = visit;
  }

  boolean isSound() {
    return soundness == Soundness.SOUND;
  }

  boolean isAge() {
    return concept == Concept.WEEKS || concept == Concept.DAYS;
  }

  /** Tells whether only a pregnant woman would have it. */
  public boolean isSign() {
    return switch (concept) {
      case WEIGHT, HEIGHT, PERSON, NOT_PREGNANT, DEATH -> false;
      case LMP ->
          visit.preWeight() != null || visit.fetuses() != null || dating().dueDate() != null;
      default -> true;
    };
  }

  /** Returns what a history stores of it, given its checked values. */
  public Facts facts(Visit checked) {
    PregnancyOutcome outcome =
        switch (concept) {
          case BIRTH -> PregnancyOutcome.BIRTH;
          case LOSS -> PregnancyOutcome.LOSS;
          case DEATH -> PregnancyOutcome.DEATH;
          case RESOLVED -> PregnancyOutcome.UNKNOWN;
          default -> null;
        };
    int marks = concept == Concept.ULTRASOUND_DUE_DATE ? Facts.BY_ULTRASOUND : 0;
    marks |= concept == Concept.PREGNANT ? Facts.SAYS_PREGNANT : 0;
    return new Facts(
        checked,
        null,
        isUnplaced ? null : outcome,
        null,
        null,
        isUnplaced ? Facts.UNPLACED_ENDING : marks,
        null);
  }

  Dating dating() {
    return Facts.of(visit).dating();
  }

  /** Gives it a day, and a gestational age on that day or {@link Gestation#UNKNOWN}. */
  public void placeOn(@Nullable LocalDate date, int age, boolean ambiguous) {
    visit = visit.with(new Dating(date, dating().dueDate(), dating().lmp(), age, ambiguous));
  }

  void takeHeightOf(Observed other) {
    height = other.height;
    visit = visit.withHeight(other.visit.heightM());
  }

  /** Makes it a record, or a rejection if its value is faulty. */
  void use() {
    role = !isSound() ? Role.FAULTY : concept.isWeighing() ? Role.WEIGHING : Role.RECORD;
  }
}
