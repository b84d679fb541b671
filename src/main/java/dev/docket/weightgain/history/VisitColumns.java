package dev.docket.weightgain.history;

import dev.docket.core.Decimal;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link Visit} as the last columns of a row. Decimals are text, so that they stay exact. */
final class VisitColumns {
  static final String NAMES =
      "flags, visit_date, weight_kg, height_m, pre_weight_kg, due_date, lmp, typed_day,"
          + " end_date, fetuses, age, birth_date";

  private static final int WEIGHT_IN_POUNDS = 1;
  private static final int PRE_WEIGHT_IN_POUNDS = 2;
  private static final int AMBIGUOUS_AGE = 4;
  private static final Dating NO_DATING = new Dating(null, null, null, Gestation.UNKNOWN, false);

  private VisitColumns() {}

  static Values write(Visit visit, Values row) {
    Dating dating = Objects.requireNonNullElse(visit.dating(), NO_DATING);
    Weight weight = visit.weight();
    Weight before = visit.preWeight();
    int flags =
        (weight != null && weight.inPounds() ? WEIGHT_IN_POUNDS : 0)
            | (before != null && before.inPounds() ? PRE_WEIGHT_IN_POUNDS : 0)
            | (dating.ambiguous() ? AMBIGUOUS_AGE : 0);
    return row.add(flags, dating.visitDate(), weight == null ? null : weight.kg())
        .add(visit.heightM(), before == null ? null : before.kg(), dating.dueDate(), dating.lmp())
        .add(dating.typedDay() == Gestation.UNKNOWN ? null : dating.typedDay())
        .add(visit.endDate(), visit.fetuses(), visit.age(), visit.birthDate());
  }

  static Visit read(Packed row) {
    int flags = row.integer();
    LocalDate date = row.dateOrNull();
    Weight weight = weight(row.decimalOrNull(), (flags & WEIGHT_IN_POUNDS) != 0);
    Decimal height = row.decimalOrNull();
    Weight before = weight(row.decimalOrNull(), (flags & PRE_WEIGHT_IN_POUNDS) != 0);
    Dating dating =
        new Dating(
            date,
            row.dateOrNull(),
            row.dateOrNull(),
            Objects.requireNonNullElse(row.integerOrNull(), Gestation.UNKNOWN),
            (flags & AMBIGUOUS_AGE) != 0);
    return new Visit(
        height,
        before,
        weight,
        dating,
        row.dateOrNull(),
        row.integerOrNull(),
        row.integerOrNull(),
        row.dateOrNull());
  }

  private static @Nullable Weight weight(@Nullable Decimal kg, boolean inPounds) {
    return kg == null ? null : new Weight(kg, inPounds);
  }
}
