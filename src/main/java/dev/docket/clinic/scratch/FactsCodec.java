package dev.docket.clinic.scratch;

import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.record.RecordFault;
import dev.docket.clinic.record.WeightCheck;
import dev.docket.core.Decimal;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Packs what a record says. A set of bits comes first, and says which of the rarer parts follow.
 */
public final class FactsCodec {
  public static final List<PregnancyOutcome> OUTCOMES = List.of(PregnancyOutcome.values());

  private static final int WEIGHT_IN_POUNDS = 1;
  private static final int PRE_WEIGHT_IN_POUNDS = 2;
  private static final int DISPUTED_DUE_DATE = 4;
  private static final int TYPED_AGE = 8;
  private static final int FETUSES = 16;
  private static final int AGE = 32;
  private static final int MORE_DATES = 64;

  private FactsCodec() {}

  public static void write(Facts facts, ByteWriter out) {
    write(facts.visit(), out);
    RecordFault fault = facts.fault();
    WeightCheck check = facts.check();
    boolean more =
        facts.postnatalDate() != null
            || facts.outcome() != null
            || facts.statedOn() != null
            || facts.emptyCells() != 0
            || check != null
            || fault != null;
    out.flag(more);
    if (more) {
      out.date(facts.postnatalDate()).choice(facts.outcome()).date(facts.statedOn());
      out.count(facts.emptyCells()).flag(check != null);
      if (check != null) {
        out.date(check.date()).decimal(check.kg()).flag(check.isRight());
      }
      out.flag(fault != null);
    }
    if (fault != null) {
      out.text(fault.code()).text(fault.field()).text(fault.value());
      out.flag(fault.isWeighing()).date(fault.date()).decimal(fault.kg());
    }
  }

  public static Facts readFacts(ByteReader in) {
    Visit visit = readVisit(in);
    if (!in.flag()) {
      return Facts.of(visit);
    }
    LocalDate postnatal = in.dateOrNull();
    PregnancyOutcome outcome = in.choice(OUTCOMES);
    LocalDate statedOn = in.dateOrNull();
    int emptyCells = in.count();
    WeightCheck check =
        in.flag() ? new WeightCheck(in.dateOrNull(), in.decimalOrNull(), in.flag()) : null;
    RecordFault fault =
        in.flag()
            ? new RecordFault(
                in.text(), in.text(), in.text(), in.flag(), in.dateOrNull(), in.decimalOrNull())
            : null;
    return new Facts(visit, postnatal, outcome, statedOn, fault, emptyCells, check);
  }

  /** A visit with no dating comes back with one whose every part is unknown. */
  public static void write(Visit visit, ByteWriter out) {
    Dating dating = Facts.of(visit).dating();
    Weight weight = visit.weight();
    Weight before = visit.preWeight();
    boolean moreDates =
        dating.dueDate() != null || visit.endDate() != null || visit.birthDate() != null;
    out.count(
        (weight != null && weight.inPounds() ? WEIGHT_IN_POUNDS : 0)
            | (before != null && before.inPounds() ? PRE_WEIGHT_IN_POUNDS : 0)
            | (dating.disputed() ? DISPUTED_DUE_DATE : 0)
            | (dating.typedDay() != Gestation.UNKNOWN ? TYPED_AGE : 0)
            | (visit.fetuses() != null ? FETUSES : 0)
            | (visit.age() != null ? AGE : 0)
            | (moreDates ? MORE_DATES : 0));
    out.decimal(visit.heightM()).decimal(before == null ? null : before.kg());
    out.decimal(weight == null ? null : weight.kg()).date(dating.visitDate()).date(dating.lmp());
    if (moreDates) {
      out.date(dating.dueDate()).date(visit.endDate()).date(visit.birthDate());
    }
    if (dating.typedDay() != Gestation.UNKNOWN) {
      out.signed(dating.typedDay()).count(dating.typedSpread());
    }
    if (visit.fetuses() != null) {
      out.count(visit.fetuses());
    }
    if (visit.age() != null) {
      out.count(visit.age());
    }
  }

  public static Visit readVisit(ByteReader in) {
    int bits = in.count();
    Decimal height = in.decimalOrNull();
    Weight before = weight(in, (bits & PRE_WEIGHT_IN_POUNDS) != 0);
    Weight weight = weight(in, (bits & WEIGHT_IN_POUNDS) != 0);
    LocalDate date = in.dateOrNull();
    LocalDate lmp = in.dateOrNull();
    boolean moreDates = (bits & MORE_DATES) != 0;
    LocalDate due = moreDates ? in.dateOrNull() : null;
    LocalDate end = moreDates ? in.dateOrNull() : null;
    LocalDate born = moreDates ? in.dateOrNull() : null;
    int typedDay = (bits & TYPED_AGE) != 0 ? (int) in.signed() : Gestation.UNKNOWN;
    int spread = (bits & TYPED_AGE) != 0 ? in.count() : 0;
    Integer fetuses = (bits & FETUSES) != 0 ? Integer.valueOf(in.count()) : null;
    Integer age = (bits & AGE) != 0 ? Integer.valueOf(in.count()) : null;
    Dating dating = new Dating(date, due, lmp, typedDay, spread, (bits & DISPUTED_DUE_DATE) != 0);
    return new Visit(height, before, weight, dating, end, fetuses, age, born);
  }

  private static @Nullable Weight weight(ByteReader in, boolean inPounds) {
    Decimal kg = in.decimalOrNull();
    return kg == null ? null : new Weight(kg, inPounds);
  }
}
