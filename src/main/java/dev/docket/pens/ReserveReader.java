package dev.docket.pens;

import static dev.docket.pens.PenLayoutEvaluator.ANIMAL_NAMES;
import static dev.docket.pens.PenLayoutEvaluator.CAME_FROM;
import static dev.docket.pens.PenLayoutEvaluator.COLUMN_NAMES;
import static dev.docket.pens.PenLayoutEvaluator.PENS;
import static dev.docket.pens.PenLayoutEvaluator.PER_COLUMN;
import static dev.docket.pens.PenLayoutEvaluator.PER_ROW;
import static dev.docket.pens.PenLayoutEvaluator.PINNED;
import static dev.docket.pens.PenLayoutEvaluator.PREVIOUS;
import static dev.docket.pens.PenLayoutEvaluator.ROW_NAMES;
import static java.util.Objects.requireNonNullElse;

import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Range;
import dev.docket.core.Rejection;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import dev.docket.grid.Position;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * Makes a reserve of a case's fields, and checks that they fit one another. Its quotas are the
 * job's, which serve the records that have none.
 */
record ReserveReader(List<Range> perRow, List<Range> perColumn) {
  /** Says that a field's value does not fit the layout. */
  static final class MisfitException extends Exception {
    private static final long serialVersionUID = 1;

    final transient Rejection rejection;

    MisfitException(Case subject, Field<?> field, Object value, Message reason) {
      // A file may hold a million such records, so no stack is recorded.
      super(null, null, false, false);
      Object shown = value instanceof List<?> items ? StringUtils.join(items, ' ') : value;
      rejection = Rejection.of(subject, field.name(), shown, reason);
    }
  }

  Reserve read(Case subject) throws MisfitException {
    MarkedGrid pens = subject.get(PENS);
    Grid animals = pens.ones();
    Reserve reserve =
        Reserve.of(
            pens,
            quotas(subject, PER_ROW, perRow, Axis.ROW, animals.rows()),
            quotas(subject, PER_COLUMN, perColumn, Axis.COLUMN, animals.columns()));
    reserve = withNames(subject, reserve);
    List<Position> pins = subject.find(PINNED);
    if (pins != null) {
      reserve = reserve.withPinned(pinned(subject, reserve, pins));
    }
    MarkedGrid previous = subject.find(PREVIOUS);
    if (previous == null) {
      return reserve;
    }
    if (!size(previous.ones()).equals(size(animals))) {
      Message why = PenMessages.get("previous-size", size(previous.ones()), size(animals));
      throw new MisfitException(subject, PREVIOUS, previous, why);
    }
    return reserve.withPrevious(previous.ones());
  }

  private static List<Range> quotas(
      Case subject, Field<List<Range>> field, List<Range> ofJob, Axis axis, int lines)
      throws MisfitException {
    List<Range> own = subject.find(field);
    List<Range> quotas = requireNonNullElse(own, ofJob);
    Message why = null;
    if (quotas.size() != 1 && quotas.size() != lines) {
      String code = own == null ? "job-quota-count" : "quota-count";
      why = PenMessages.get(code, field.name(), quotas.size(), axis.say("count", lines));
    }
    for (int i = 0; i < quotas.size() && why == null; i++) {
      Range quota = quotas.get(i);
      if (quota.least() < 0) {
        why = PenMessages.get("negative-quota", field.name(), quota);
      } else if (quota.least() > quota.most()) {
        why = PenMessages.get("backward-range", field.name(), quota);
      }
    }
    if (why != null) {
      throw new MisfitException(subject, field, quotas, why);
    }
    return quotas;
  }

  private static Reserve withNames(Case subject, Reserve reserve) throws MisfitException {
    Grid animals = reserve.animals();
    List<String> rows = oneEach(subject, ROW_NAMES, animals.rows(), "row-count");
    List<String> columns = oneEach(subject, COLUMN_NAMES, animals.columns(), "column-count");
    int count = animals.count();
    List<String> names = oneEach(subject, ANIMAL_NAMES, count, "animal-count");
    List<Position> earlier = oneEach(subject, CAME_FROM, count, "animal-count");
    if (rows.isEmpty() && columns.isEmpty() && names.isEmpty() && earlier.isEmpty()) {
      return reserve;
    }
    Reserve named =
        reserve.with(new LineNames(rows, columns), new Residents(animals, names, earlier));
    return earlier.isEmpty()
        ? named
        : named.withPrevious(gridOf(subject, CAME_FROM, earlier, animals));
  }

  /** Returns a list that must have one item for each row, column or animal; empty if absent. */
  private static <T> List<T> oneEach(Case subject, Field<List<T>> field, int count, String unit)
      throws MisfitException {
    List<T> items = requireNonNullElse(subject.find(field), List.of());
    if (!items.isEmpty() && items.size() != count) {
      Message wanted = PenMessages.get(unit, (long) count);
      Message why = PenMessages.get("list-length", field.name(), (long) items.size(), wanted);
      throw new MisfitException(subject, field, items, why);
    }
    return items;
  }

  private static Grid pinned(Case subject, Reserve reserve, List<Position> pins)
      throws MisfitException {
    Grid pinned = gridOf(subject, PINNED, pins, reserve.animals());
    for (Position pin : pins) {
      if (!reserve.animals().get(pin)) {
        Message why = PenMessages.get("pinned-empty", reserve.labels().briefPen(pin));
        throw new MisfitException(subject, PINNED, pin, why);
      }
    }
    return pinned;
  }

  private static Grid gridOf(Case subject, Field<?> field, List<Position> pens, Grid layout)
      throws MisfitException {
    Grid.Builder grid = new Grid.Builder(layout.rows(), layout.columns());
    for (Position pen : pens) {
      if (!layout.contains(pen)) {
        Message why = PenMessages.get("pen-outside", field.name(), pen, size(layout));
        throw new MisfitException(subject, field, pen, why);
      }
      grid.set(pen.row() - 1, pen.column() - 1);
    }
    return grid.build();
  }

  private static String size(Grid grid) {
    return grid.rows() + "×" + grid.columns();
  }
}
