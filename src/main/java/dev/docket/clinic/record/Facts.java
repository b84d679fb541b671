package dev.docket.clinic.record;

import static java.util.Objects.requireNonNullElse;

import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What one record says of a pregnancy.
 *
 * @param postnatalDate the day of a consultation after the birth
 * @param outcome its date is the visit's {@link Visit#endDate()}
 * @param statedOn for a record with no date of its own, the day of the call or worksheet that it
 *     came with
 * @param fault null for a good record
 * @param emptyCells the sum of those constants of this class that apply to it
 */
public record Facts(
    Visit visit,
    @Nullable LocalDate postnatalDate,
    @Nullable PregnancyOutcome outcome,
    @Nullable LocalDate statedOn,
    @Nullable RecordFault fault,
    int emptyCells,
    @Nullable WeightCheck check) {

  /** A roster's row has a cell for her latest weight, and it is empty. */
  public static final int NO_WEIGHT = 1;

  /** A roster's row has a cell for her postnatal date, and it is empty. */
  public static final int NO_POSTNATAL_DATE = 2;

  /** The cell for her weight before the pregnancy says that she does not know it. */
  public static final int UNKNOWN_PRE_WEIGHT = 4;

  /** It says that a pregnancy ended, with no date to show that it was this one. */
  public static final int UNPLACED_ENDING = 8;

  /** Its due date is an ultrasound's. */
  public static final int BY_ULTRASOUND = 16;

  /** It is a diagnosis or a status which says that she was pregnant on its day. */
  public static final int SAYS_PREGNANT = 32;

  /** A visit that gives no value at all. */
  public static final Visit NO_VISIT = new Visit(null, null, null, null, null, null, null, null);

  private static final Dating NO_DATING = new Dating(null, null, null, Gestation.UNKNOWN, false);

  public static Facts of(Visit visit) {
    return new Facts(visit, null, null, null, null, 0, null);
  }

  public static Facts of(RecordFault fault) {
    return new Facts(NO_VISIT, null, null, null, fault, 0, null);
  }

  public static Facts of(@Nullable PregnancyOutcome outcome, @Nullable LocalDate statedOn) {
    return new Facts(NO_VISIT, null, outcome, statedOn, null, 0, null);
  }

  public boolean hasEmpty(int cell) {
    return (emptyCells & cell) != 0;
  }

  public @Nullable LocalDate date() {
    return visit.date();
  }

  /** Returns its dating; one with every part unknown if it has none. */
  public Dating dating() {
    return requireNonNullElse(visit.dating(), NO_DATING);
  }

  /** Returns the last period that it implies, by its dates or else by its typed age. */
  public @Nullable LocalDate start() {
    Dating dating = dating();
    LocalDate start = dating.start();
    LocalDate date = dating.visitDate();
    return start == null && date != null && dating.typedDay() != Gestation.UNKNOWN
        ? date.minusDays(dating.typedDay())
        : start;
  }

  /** Returns a day by which it says that a pregnancy was over. */
  public @Nullable LocalDate overBy() {
    return visit.endDate() != null ? visit.endDate() : postnatalDate;
  }

  public boolean hasUndatedOutcome() {
    return outcome != null && visit.endDate() == null;
  }

  /** Tells whether it gives nothing that a pregnancy could use. */
  public boolean isBlank() {
    return outcome == null
        && check == null
        && !hasEmpty(UNKNOWN_PRE_WEIGHT)
        && visit.preWeight() == null
        && visit.heightM() == null
        && visit.fetuses() == null
        && visit.age() == null
        && !hasAnyDate();
  }

  /** Tells whether it has a date that picks out its pregnancy. */
  public boolean hasAnyDate() {
    return date() != null || dating().start() != null || overBy() != null;
  }

  public Facts with(Visit other) {
    return new Facts(other, postnatalDate, outcome, statedOn, fault, emptyCells, check);
  }

  public Facts with(@Nullable PregnancyOutcome other) {
    return new Facts(visit, postnatalDate, other, statedOn, fault, emptyCells, check);
  }

  public Facts checkedBy(WeightCheck other) {
    return new Facts(visit, postnatalDate, outcome, statedOn, fault, emptyCells, other);
  }

  /** Returns these facts with another dating's dates for the pregnancy, and no typed age. */
  public Facts datedBy(Dating other) {
    return with(
        visit.with(
            new Dating(
                date(), other.dueDate(), other.lmp(), Gestation.UNKNOWN, 0, other.disputed())));
  }

  public Facts withoutEnd() {
    return new Facts(visit.withEnd(null), postnatalDate, null, statedOn, fault, emptyCells, check);
  }

  /** Returns these facts without the weight, its day and the age that was typed for that day. */
  public Facts withoutWeighing() {
    Dating dates =
        new Dating(
            null, dating().dueDate(), dating().lmp(), Gestation.UNKNOWN, 0, dating().disputed());
    return with(visit.withWeight(null).with(dates));
  }

  /**
   * Orders facts, arbitrarily but always alike. Zero means that both are the same record. That
   * leaves out the ages that an export counts anew each night: hers, and the pregnancy's when dates
   * give it.
   */
  public static int compare(Facts a, Facts b) {
    int order = compare(a.date(), b.date());
    order = order != 0 ? order : compare(a.visit.heightM(), b.visit.heightM());
    order = order != 0 ? order : compare(a.visit.preWeight(), b.visit.preWeight());
    order = order != 0 ? order : compare(a.visit.weight(), b.visit.weight());
    order = order != 0 ? order : compare(a.dating().dueDate(), b.dating().dueDate());
    order = order != 0 ? order : compare(a.dating().lmp(), b.dating().lmp());
    order = order != 0 ? order : Boolean.compare(a.dating().disputed(), b.dating().disputed());
    order = order != 0 ? order : compare(a.start(), b.start());
    order = order != 0 ? order : compare(a.visit.endDate(), b.visit.endDate());
    order = order != 0 ? order : compare(a.visit.fetuses(), b.visit.fetuses());
    order = order != 0 ? order : compare(a.visit.birthDate(), b.visit.birthDate());
    order = order != 0 ? order : compare(a.postnatalDate, b.postnatalDate);
    order = order != 0 ? order : compare(a.outcome, b.outcome);
    order = order != 0 ? order : compare(a.statedOn, b.statedOn);
    order = order != 0 ? order : Integer.compare(a.emptyCells, b.emptyCells);
    order = order != 0 ? order : compare(a.check, b.check);
    return order != 0 ? order : compare(a.fault, b.fault);
  }

  private static int compare(@Nullable Weight a, @Nullable Weight b) {
    if (a == null || b == null) {
      return Boolean.compare(a != null, b != null);
    }
    int order = a.kg().compareTo(b.kg());
    return order != 0 ? order : Boolean.compare(a.inPounds(), b.inPounds());
  }

  private static int compare(@Nullable WeightCheck a, @Nullable WeightCheck b) {
    if (a == null || b == null) {
      return Boolean.compare(a != null, b != null);
    }
    int order = compare(a.date(), b.date());
    order = order != 0 ? order : compare(a.kg(), b.kg());
    return order != 0 ? order : Boolean.compare(a.isRight(), b.isRight());
  }

  private static int compare(@Nullable RecordFault a, @Nullable RecordFault b) {
    if (a == null || b == null) {
      return Boolean.compare(a != null, b != null);
    }
    int order = compare(a.date(), b.date());
    order = order != 0 ? order : compare(a.kg(), b.kg());
    order = order != 0 ? order : a.field().compareTo(b.field());
    order = order != 0 ? order : a.value().compareTo(b.value());
    return order != 0 ? order : a.code().compareTo(b.code());
  }

  private static <T extends Comparable<? super T>> int compare(@Nullable T a, @Nullable T b) {
    return a == null || b == null ? Boolean.compare(a != null, b != null) : a.compareTo(b);
  }
}
