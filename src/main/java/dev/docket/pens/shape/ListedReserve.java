package dev.docket.pens.shape;

import static dev.docket.pens.PenLayoutEvaluator.ANIMAL_NAMES;
import static dev.docket.pens.PenLayoutEvaluator.CAME_FROM;
import static dev.docket.pens.PenLayoutEvaluator.COLUMN_NAMES;
import static dev.docket.pens.PenLayoutEvaluator.PINNED;
import static java.util.Objects.requireNonNullElse;

import dev.docket.core.Origin;
import dev.docket.grid.Position;
import dev.docket.input.value.GridSize;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The rows of a list that belong to one reserve in one round. */
final class ListedReserve {
  private static final Comparator<ListedAnimal> READING_ORDER =
      Comparator.comparingInt((ListedAnimal animal) -> animal.pen().row())
          .thenComparingInt(animal -> animal.pen().column());

  final String name;
  final String round;
  final Origin origin;
  final List<ListedAnimal> animals = new ArrayList<>();

  /** The first value in each column that may speak of the whole reserve, by its header. */
  final Map<String, String> shared = new LinkedHashMap<>();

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

  /** Takes in the rows of what turned out to be the same round. */
  void absorb(ListedReserve other, Set<String> quotas) {
    animals.addAll(other.animals);
    other.shared.forEach((header, text) -> share(header, text, other.origin, quotas));
    if (other.fault != null) {
      spoil(other.fault);
    }
  }

  /**
   * Lays the animals out.
   *
   * @param size the job's size of a reserve; if null, it reaches to the furthest pen named
   */
  ReserveRecord toRecord(String id, @Nullable GridSize size) throws PlacementFault {
    if (fault != null) {
      throw fault;
    }
    animals.sort(READING_ORDER);
    refuseSharedPens();
    GridSize extent = size == null ? furthest() : size;
    char[][] pens = new char[extent.rows()][extent.columns()];
    for (char[] row : pens) {
      Arrays.fill(row, '0');
    }
    List<ListedAnimal> present = new ArrayList<>();
    for (ListedAnimal animal : animals) {
      char mark = animal.mark();
      pens[animal.pen().row() - 1][animal.pen().column() - 1] = mark;
      if (mark == '1') {
        present.add(animal);
      }
    }
    ReserveRecord record = new ReserveRecord(id, pens);
    record.setNames(ANIMAL_NAMES, present.stream().map(ListedAnimal::name).toList());
    record.setPens(
        PINNED, present.stream().filter(ListedAnimal::pinned).map(ListedAnimal::pen).toList());
    if (present.stream().anyMatch(animal -> animal.cameFrom() != null)) {
      record.setPens(CAME_FROM, present.stream().map(ListedReserve::earlierPen).toList());
    }
    if (animals.stream().anyMatch(ListedAnimal::lettered)) {
      record.setNames(
          COLUMN_NAMES,
          IntStream.rangeClosed(1, extent.columns()).mapToObj(PenNames::letters).toList());
    }
    return record;
  }

  private void refuseSharedPens() throws PlacementFault {
    for (int i = 1; i < animals.size(); i++) {
      ListedAnimal one = animals.get(i - 1);
      ListedAnimal other = animals.get(i);
      if (one.pen().equals(other.pen())) {
        throw new PlacementFault(
            other.origin(),
            "pen",
            other.penName(),
            "pen-shared",
            one.name(),
            Long.toString(one.origin().line()),
            other.name(),
            Long.toString(other.origin().line()));
      }
    }
  }

  private GridSize furthest() {
    int rows = 1;
    int columns = 1;
    for (ListedAnimal animal : animals) {
      for (Position pen : List.of(animal.pen(), earlierPen(animal))) {
        rows = Math.max(rows, pen.row());
        columns = Math.max(columns, pen.column());
      }
    }
    return new GridSize(rows, columns);
  }

  /** An animal that is given no earlier pen has not moved. */
  private static Position earlierPen(ListedAnimal animal) {
    return requireNonNullElse(animal.cameFrom(), animal.pen());
  }
}
