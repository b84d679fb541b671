package dev.docket.clinic.shape.observations;

import static dev.docket.clinic.shape.observations.ObservationBinder.NO_COLUMN;

import dev.docket.input.bind.Binder;
import dev.docket.input.shape.RecordMaker;
import dev.docket.input.shape.Shape;
import dev.docket.input.shape.TableHead;
import dev.docket.weightgain.Fields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table with a row for each measurement: a patient, a date, a code or a name, and a value. The
 * tables of diagnoses and of people that come with it in an export are read too.
 */
public record LongShape(Binder binder) implements Shape {

  @Override
  public String name() {
    return "long";
  }

  @Override
  public List<String> jobKeys() {
    return List.of("code", "value", "unit");
  }

  @Override
  public boolean makesFragments() {
    return true;
  }

  @Override
  public @Nullable RecordMaker claim(TableHead head) {
    if (head.plain().isSelfEvident()) {
      return null;
    }
    LongColumns columns = new LongColumns(head.names(), binder.rules().columns());
    int end = columns.values.isEmpty() ? columns.named("end column") : NO_COLUMN;
    boolean measures = columns.saysWhat() && (end != NO_COLUMN || !columns.values.isEmpty());
    int death = measures ? NO_COLUMN : columns.named("death column");
    boolean people = death != NO_COLUMN;
    if ((!measures && !people) || isPlain(head, columns)) {
      return null;
    }
    int patient = columns.patient(binder);
    if (patient == NO_COLUMN || !ObservationBinder.hasEvaluator(binder)) {
      return null;
    } else if (people) {
      return new PeopleRows(
          binder.bindPartial(head.names()),
          patient,
          death,
          new ObservationBinder(binder, List.of(Binder.ID, Fields.VISIT_DATE.name()), 1));
    }
    int date = columns.date(binder);
    return date == NO_COLUMN
        ? null
        : new LongRows(binder, head.names(), columns, patient, date, end);
  }

  /** A table with a column for the weight, or a sheet of baselines, has one record a row. */
  private boolean isPlain(TableHead head, LongColumns columns) {
    for (int i = 0; i < head.names().size(); i++) {
      String field = columns.isTaken(i) ? "" : binder.nameOfField(head.names().get(i));
      if (field.equals(Fields.WEIGHT.name())
          || (!columns.hasSureValue && LongRows.BASELINES.contains(field))) {
        return true;
      }
    }
    return false;
  }
}
