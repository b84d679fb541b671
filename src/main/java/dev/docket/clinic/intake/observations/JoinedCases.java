package dev.docket.clinic.intake.observations;

import dev.docket.clinic.record.Facts;
import dev.docket.core.Case;
import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.Layout;
import dev.docket.core.NumberOrText;
import dev.docket.core.Quantity;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Fields;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the case that a table with one visit a row would have had in an observation's place. */
final class JoinedCases {
  private static final Decimal DAYS_A_WEEK = Decimal.of(7);

  private @Nullable Layout layout;

  Case of(Case observation, Decision decision) {
    Layout known = layout != null ? layout : new Layout(observation.declaration());
    layout = known;
    Visit visit = decision.completed().visit();
    Dating dating = Facts.of(visit).dating();
    Values values = new Values(known, new Object[known.declaration().fieldCount()]);
    for (Field<?> field : known.declaration().fields()) {
      if (field.type() == Field.Type.TEXT) {
        // Her CPF and CNS, by which a history knows her.
        values.all[known.indexOf(field)] = observation.find(field);
      }
    }
    // A measurement that the observation has itself keeps the unit that it was typed in.
    Decimal metres = visit.heightM();
    Weight before = visit.preWeight();
    values.put(Fields.HEIGHT, metres == null ? null : new Quantity(metres, Fields.METRE));
    values.put(Fields.HEIGHT, decision.height());
    values.put(
        Fields.PRE_WEIGHT, before == null ? null : new Quantity(before.kg(), Fields.KILOGRAM));
    values.put(Fields.PRE_WEIGHT, observation.find(Fields.PRE_WEIGHT));
    values.put(Fields.WEIGHT, observation.find(Fields.WEIGHT));
    values.put(Fields.VISIT_DATE, dating.visitDate());
    values.put(Fields.WEEKS, typedAge(dating));
    values.put(Fields.LMP, dating.lmp());
    values.put(Fields.DUE_DATE, dating.dueDate());
    values.put(Fields.END_DATE, visit.endDate());
    values.put(Fields.FETUSES, visit.fetuses());
    values.put(Fields.BIRTH_DATE, visit.birthDate());
    List<String> labels = decision.labels();
    return new Case(
            known,
            observation.origin(),
            labels.get(0),
            values.all,
            labels.subList(1, labels.size()))
        .withWarnings(observation.warnings());
  }

  /** An age that could be read two ways is handed on as one that still can. */
  private static @Nullable NumberOrText typedAge(Dating dating) {
    int day = dating.typedDay();
    if (day == Gestation.UNKNOWN) {
      return null;
    } else if (!dating.ambiguous()) {
      return new NumberOrText(day / 7 + "+" + day % 7, null);
    }
    Decimal weeks = Decimal.of(day).dividedBy(DAYS_A_WEEK, 1, RoundingMode.HALF_UP);
    return new NumberOrText(weeks.toString(), weeks);
  }

  private static final class Values {
    private final Layout layout;
    final @Nullable Object[] all;

    Values(Layout layout, @Nullable Object[] all) {
      this.layout = layout;
      this.all = all;
    }

    <T> void put(Field<T> field, @Nullable T value) {
      if (value != null) {
        all[layout.indexOf(field)] = value;
      }
    }
  }
}
