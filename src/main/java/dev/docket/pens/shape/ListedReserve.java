package dev.docket.pens.shape;

import static dev.docket.pens.PenLayoutEvaluator.PER_COLUMN;
import static dev.docket.pens.PenLayoutEvaluator.PER_ROW;
import static java.util.Objects.requireNonNullElse;

import dev.docket.core.Origin;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.input.bind.Binder;
import dev.docket.input.value.GridSize;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The rows of a list that belong to one reserve in one round. */
final class ListedReserve {
  private static final Comparator<ListedAnimal> READING_ORDER =
      Comparator.comparingInt((ListedAnimal animal) -> animal.pen().row())
          .thenComparingInt(animal -> animal.pen().column());

  final String name;
  String round;
  final Origin origin;
  final List<ListedAnimal> animals = new ArrayList<>();

  /** The first value in each column that may speak of the whole reserve, by its header. */
  final Map<String, String> shared = new LinkedHashMap<>(8);

  private @Nullable GridSize size;
  private @Nullable PlacementFault fault;

  ListedReserve(String name, String round, Origin origin) {
    this.name = name;
    this.round = round;
    this.origin = origin;
  }

  /** Notes a fault. The first one rejects the reserve. */
  void spoil(PlacementFault found) {
    fault = requireNonNullElse(fault, found);
  }

  /**
   * Takes what a row says of the whole reserve in one column.
   *
   * @param quotas the headers of the columns on which the rows must agree
   */
  void share(String header, String text, Origin at, Set<String> quotas) {
    String first = shared.putIfAbsent(header, text);
    if (first != null
        && quotas.contains(header)
        && !StringUtils.normalizeSpace(text).equals(StringUtils.normalizeSpace(first))) {
      spoil(new PlacementFault(at, header, text, "quotas-differ", header, first));
    }
  }

  /** Takes a row's size. One with no digit, such as "large", is the animal's. */
  void resize(String text, Origin at) {
    Position corner = PenNames.corner(text);
    if (corner != null && Math.max(corner.row(), corner.column()) <= Grid.MAX_SIDE) {
      GridSize given = new GridSize(corner.row(), corner.column());
      size = requireNonNullElse(size, given);
      if (!given.equals(size)) {
        spoil(new PlacementFault(at, "size", text, "sizes-differ", size.toString()));
      }
    } else if (text.chars().anyMatch(Character::isDigit)) {
      spoil(new PlacementFault(at, "size", text, "not-a-size", (long) Grid.MAX_SIDE));
    }
  }

  /** Takes in the rows of what turned out to be the same round. */
  void absorb(ListedReserve other, Set<String> quotas) {
    round = "";
    animals.addAll(other.animals);
    resize(Objects.toString(other.size, ""), other.origin);
    other.shared.forEach((header, text) -> share(header, text, other.origin, quotas));
    if (other.fault != null) {
      spoil(other.fault);
    }
  }

  /** Lays the animals out, as far as the furthest pen named. */
  ReserveRecord toRecord(Binder binder) {
    animals.sort(READING_ORDER);
    refuseSharedPens();
    ReserveRecord record = new ReserveRecord(name, origin);
    record.round = round;
    record.size = size;
    record.fault = fault;
    record.listed = animals;
    record.animals =
        animals.stream().filter(ListedAnimal::isAnimal).map(ListedAnimal::name).toList();
    GridSize extent = furthest();
    record.pens = new char[extent.rows()][extent.columns()];
    for (char[] row : record.pens) {
      Arrays.fill(row, '0');
    }
    for (ListedAnimal animal : animals) {
      record.pens[animal.pen().row() - 1][animal.pen().column() - 1] = animal.mark();
    }
    shared.forEach(
        (header, text) -> {
          if (binder.feeds(header, PER_ROW) && record.perRow.isEmpty()) {
            record.perRow = text;
          } else if (binder.feeds(header, PER_COLUMN) && record.perColumn.isEmpty()) {
            record.perColumn = text;
          }
          record.others.put(header, text);
        });
    return record;
  }

  private void refuseSharedPens() {
    for (int i = 1; i < animals.size(); i++) {
      ListedAnimal one = animals.get(i - 1);
      ListedAnimal other = animals.get(i);
      if (one.pen().equals(other.pen())) {
        spoil(
            new PlacementFault(
                other.origin(),
                "pen",
                other.penName(other.pen()),
                "pen-shared",
                one.name(),
                Long.toString(one.origin().line()),
                other.name(),
                Long.toString(other.origin().line())));
      }
    }
  }

  private GridSize furthest() {
    int rows = 1;
    int columns = 1;
    for (ListedAnimal animal : animals) {
      for (Position pen : List.of(animal.pen(), animal.earlierPen())) {
        rows = Math.max(rows, pen.row());
        columns = Math.max(columns, pen.column());
      }
    }
    return new GridSize(rows, columns);
  }
}
