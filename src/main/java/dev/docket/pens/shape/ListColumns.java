package dev.docket.pens.shape;

import static dev.docket.messages.Bundles.PEN_SHAPES;
import static dev.docket.pens.PenLayoutEvaluator.PENS;
import static dev.docket.pens.PenLayoutEvaluator.PER_COLUMN;
import static dev.docket.pens.PenLayoutEvaluator.PER_ROW;

import dev.docket.core.Message;
import dev.docket.input.bind.Binder;
import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Which column of a list of animals holds what. */
final class ListColumns {
  /** What a column may hold. In lower case, each is a key of a job's {@code columns}. */
  enum Role {
    ANIMAL,
    RESERVE,
    ROUND,
    SIZE,
    PEN,
    ROW,
    COLUMN,
    PINNED,
    PREVIOUS_PEN,
    PREVIOUS_ROW,
    PREVIOUS_COLUMN;

    String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Binder binder;
  private final List<String> names;
  private final Map<Role, Integer> places = new EnumMap<>(Role.class);
  private final List<Message> faults = new ArrayList<>();

  ListColumns(Binder binder, List<String> names) {
    this.binder = binder;
    this.names = names;
    for (Role role : Role.values()) {
      find(role);
      if (!has(Role.ANIMAL)) {
        return;
      }
    }
    if (has(Role.PREVIOUS_ROW) != has(Role.PREVIOUS_COLUMN)) {
      faults.add(PEN_SHAPES.get("half-a-previous-pen"));
    }
  }

  /** Takes the job's own header for a role, else the best of the known ones. */
  private void find(Role role) {
    List<String> mapped =
        binder.rules().columns().getOrDefault(role.key(), List.of()).stream()
            .map(CellText::key)
            .toList();
    int best = Integer.MAX_VALUE;
    int rival = -1;
    for (int column = 0; column < names.size(); column++) {
      String name = names.get(column);
      int known = PlacementWords.rank(role.key(), name);
      int own = mapped.isEmpty() ? -1 : mapped.indexOf(CellText.key(name));
      int rank = own >= 0 ? own : mapped.size() + known;
      if ((own >= 0 || known >= 0) && rank <= best) {
        rival = rank == best ? column : -1;
        best = rank;
        places.put(role, column);
      }
    }
    if (rival >= 0) {
      faults.add(PEN_SHAPES.get("column-twice", names.get(rival)));
    }
  }

  /** Tells whether the header is that of a list, and not of a table with a layout in each row. */
  boolean isList() {
    if (!has(Role.ANIMAL) || !(has(Role.PEN) || (has(Role.ROW) && has(Role.COLUMN)))) {
      return false;
    }
    for (int column = 0; column < names.size(); column++) {
      if (!places.containsValue(column) && binder.feeds(names.get(column), PENS)) {
        return false;
      }
    }
    return true;
  }

  /** Returns why the list cannot be read; empty if it can. */
  List<Message> faults() {
    return faults;
  }

  boolean has(Role role) {
    return places.containsKey(role);
  }

  /** Returns a row's text for a role; empty if there is no such column, or no value. */
  String text(Role role, String[] cells) {
    Integer column = places.get(role);
    return column == null ? "" : valueOf(cells[column]);
  }

  static String valueOf(String cell) {
    String text = CellText.trim(cell);
    return CellText.isMissing(text) ? "" : text;
  }

  /**
   * Returns the names of the columns that may speak of a whole reserve, such as its quotas or a
   * column to keep. The others are left with no name.
   */
  List<String> namesForReserves() {
    List<String> kept = new ArrayList<>();
    for (int column = 0; column < names.size(); column++) {
      boolean namesReserve =
          column == places.getOrDefault(Role.RESERVE, -1)
              || column == places.getOrDefault(Role.ROUND, -1);
      boolean ofAnimal = places.containsValue(column) && !namesReserve;
      kept.add(
          ofAnimal || ReserveRecord.FIELDS.contains(binder.nameOfField(names.get(column)))
              ? ""
              : names.get(column));
    }
    return kept;
  }

  /** Returns the headers of the columns that hold quotas. */
  List<String> quotas() {
    return names.stream()
        .filter(name -> binder.feeds(name, PER_ROW) || binder.feeds(name, PER_COLUMN))
        .toList();
  }
}
