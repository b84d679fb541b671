package dev.docket.input.shape.placement;

import static java.util.Objects.requireNonNullElse;

import dev.docket.core.Origin;
import dev.docket.grid.Position;
import dev.docket.input.value.CellText;
import dev.docket.input.value.GridSize;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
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

  /** For each of the file's columns that may speak of a reserve, its first value. */
  final String[] shared;

  private final List<String> headers;
  private final List<Integer> quotaColumns;
  private @Nullable PlacementFault fault;

  /**
   * Starts a reserve with no animals.
   *
   * @param headers the file's headers, with no name for those that speak of one animal
   */
  ListedReserve(
      String name, String round, Origin origin, List<String> headers, List<Integer> quotaColumns) {
    this.name = name;
    this.round = round;
    this.origin = origin;
    this.headers = headers;
    this.quotaColumns = quotaColumns;
    shared = new String[headers.size()];
    Arrays.fill(shared, "");
  }

  /** Notes a fault. The first one rejects the reserve. */
  void spoil(PlacementFault found) {
    fault = requireNonNullElse(fault, found);
  }

  /** Takes what a row says of the whole reserve. */
  void share(String[] cells, Origin at) {
    for (int column = 0; column < shared.length; column++) {
      String text = headers.get(column).isEmpty() ? "" : CellText.trim(cells[column]);
      if (shared[column].isEmpty()) {
        shared[column] = CellText.isMissing(text) ? "" : text;
      } else if (quotaColumns.contains(column)
          && !CellText.isMissing(text)
          && !StringUtils.normalizeSpace(text).equals(StringUtils.normalizeSpace(shared[column]))) {
        String header = headers.get(column);
        spoil(new PlacementFault(at, header, text, "quotas-differ", header, shared[column]));
      }
    }
  }

  /** Takes in the rows of what turned out to be the same round. */
  void absorb(ListedReserve other) {
    animals.addAll(other.animals);
    share(other.shared, other.origin);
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
    record.setNames("animal_names", present.stream().map(ListedAnimal::name).toList());
    record.setPens("pinned", present.stream().filter(ListedAnimal::pinned).map(ListedAnimal::pen).toList());
    if (present.stream().anyMatch(animal -> animal.cameFrom() != null)) {
      record.setPens("came_from", present.stream().map(ListedReserve::earlierPen).toList());
    }
    if (animals.stream().anyMatch(ListedAnimal::lettered)) {
      record.setNames(
          "column_names",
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
