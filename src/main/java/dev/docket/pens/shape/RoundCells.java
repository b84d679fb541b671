package dev.docket.pens.shape;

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

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.docket.core.Field;
import dev.docket.grid.Position;
import dev.docket.input.value.GridSize;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Writes a layout, completed from its reserve's earlier rounds, as the cells that a table with one
 * reserve a row would have.
 */
final class RoundCells {
  private final Map<String, String> cells = new LinkedHashMap<>();
  private final ReserveRecord record;
  private final GridSize size;

  private RoundCells(ReserveRecord record, GridSize size) {
    this.record = record;
    this.size = size;
  }

  /** Returns the cells by their headers. */
  static Map<String, String> of(ReserveRecord record, KnownRound round, @Nullable GridSize ofJob)
      throws PlacementFault {
    if (record.fault != null) {
      throw record.fault;
    } else if (round.hasOthers && round.day == null && round.written.dayFirst() != null) {
      throw new PlacementFault(record.origin, "round", round.written.text(), "ambiguous-day");
    }
    GridSize ofList = requireNonNullElse(round.size, requireNonNullElse(ofJob, round.furthest));
    RoundCells made = new RoundCells(record, record.listed.isEmpty() ? record.extent() : ofList);
    made.write(round);
    return made.cells;
  }

  private void write(KnownRound round) throws PlacementFault {
    for (ListedAnimal animal : record.listed) {
      animal.requireWithin(size);
    }
    cells.put(PENS.name(), resized(record.pens()));
    putQuota(PER_ROW, round.perRow, record.rowNames);
    putQuota(PER_COLUMN, round.perColumn, record.columnNames);
    putNames(ANIMAL_NAMES, record.animals);
    putNames(ROW_NAMES, record.rowNames);
    putNames(
        COLUMN_NAMES,
        record.listed.stream().anyMatch(ListedAnimal::lettered)
            ? IntStream.rangeClosed(1, size.columns()).mapToObj(PenNames::letters).toList()
            : record.columnNames);
    List<ListedAnimal> present = record.listed.stream().filter(ListedAnimal::isAnimal).toList();
    putPens(PINNED, present.stream().filter(ListedAnimal::pinned).map(ListedAnimal::pen).toList());
    KnownRound before = round.previous;
    if (present.stream().anyMatch(animal -> animal.cameFrom() != null)) {
      putPens(CAME_FROM, present.stream().map(ListedAnimal::earlierPen).toList());
    } else if (before != null
        && before.rowNames.equals(record.rowNames)
        && before.columnNames.equals(record.columnNames)) {
      cells.put(PREVIOUS.name(), resized(before.pens));
      putPens(CAME_FROM, pensIn(before));
    }
  }

  /** A quota for each line holds only while the lines are the same. */
  private void putQuota(Field<?> field, KnownRound.@Nullable Quota quota, List<String> lines)
      throws PlacementFault {
    if (quota == null) {
      return;
    } else if (!quota.lines().equals(lines)
        && Arrays.stream(StringUtils.split(quota.text())).distinct().count() > 1) {
      throw new PlacementFault(record.origin, field.name(), quota.text(), "lines-changed");
    }
    cells.put(field.name(), quota.text());
  }

  /** Finds each animal's pen in an earlier round. A newcomer has not moved, nor has a namesake. */
  private List<Position> pensIn(KnownRound before) {
    Map<String, Position> then = pensByName(before.pens, before.animals);
    Map<String, Position> now = pensByName(record.pens(), record.animals);
    then.keySet().retainAll(now.keySet());
    then.values().removeIf(pen -> pen.row() > size.rows() || pen.column() > size.columns());
    if (then.isEmpty()) {
      return List.of();
    }
    List<Position> pens = occupied(record.pens());
    for (int i = 0; i < pens.size(); i++) {
      pens.set(i, then.getOrDefault(PenNames.folded(record.animals.get(i)), pens.get(i)));
    }
    return pens;
  }

  /** Leaves out a name that two animals have. */
  private static Map<String, Position> pensByName(String layout, List<String> names) {
    List<Position> pens = names.isEmpty() ? List.of() : occupied(layout);
    Map<String, Position> byName = new HashMap<>();
    Set<String> twice = new HashSet<>();
    for (int i = 0; i < pens.size(); i++) {
      String name = PenNames.folded(names.get(i));
      if (byName.put(name, pens.get(i)) != null) {
        twice.add(name);
      }
    }
    byName.keySet().removeAll(twice);
    return byName;
  }

  private static List<Position> occupied(String layout) {
    int stride = (layout + "/").indexOf('/') + 1;
    List<Position> pens = new ArrayList<>();
    for (int at = layout.indexOf('1'); at >= 0; at = layout.indexOf('1', at + 1)) {
      pens.add(new Position(at / stride + 1, at % stride + 1));
    }
    return pens;
  }

  private String resized(String layout) {
    String[] rows = StringUtils.split(layout, '/');
    return IntStream.range(0, size.rows())
        .mapToObj(row -> row < rows.length ? StringUtils.left(rows[row], size.columns()) : "")
        .map(row -> StringUtils.rightPad(row, size.columns(), '0'))
        .collect(Collectors.joining("/"));
  }

  private void putNames(Field<List<String>> field, List<String> names) {
    List<String> quoted = new ArrayList<>();
    for (String name : names) {
      quoted.add('"' + new String(JsonStringEncoder.getInstance().quoteAsString(name)) + '"');
    }
    cells.put(field.name(), names.isEmpty() ? "" : "[" + String.join(",", quoted) + "]");
  }

  private void putPens(Field<List<Position>> field, List<Position> pens) {
    cells.put(field.name(), StringUtils.join(pens, ' '));
  }
}
