package dev.docket.pens.shape;

import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.grid.Position;
import dev.docket.input.bind.Binder;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.RecordMaker;
import dev.docket.input.shape.Shape;
import dev.docket.input.shape.TableHead;
import dev.docket.input.shape.TableRow;
import dev.docket.pens.shape.ListColumns.Role;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A table with a row for each animal, which gives its reserve and its pen. A reserve's rows may be
 * anywhere in the table, so all are kept until it ends.
 */
public final class AnimalList implements Shape {
  // These bound the memory that a list takes. Each round of a reserve is a layout.
  private static final long MOST_ROWS = 1_000_000;
  private static final long MOST_LAYOUTS = 120_000;
  private static final long MOST_TEXTS = 200_000;

  private final Binder binder;
  private final Rounds rounds;

  /** The reserves by their names, and then by their rounds. */
  private final Map<String, Map<String, ListedReserve>> reserves = new LinkedHashMap<>();

  /** The first row of each reserve that leaves the reserve's name to the row above. */
  private final Map<ListedReserve, Origin> unnamedRows = new HashMap<>();

  private final Set<String> quotaHeaders = new HashSet<>();

  // One copy of each, as every round repeats them.
  private final Map<String, String> texts = new HashMap<>();
  private final Map<Position, Position> pens = new HashMap<>();

  private Map<String, String> titles = Map.of();
  private @Nullable TableRow firstRow;
  private String reserveAbove = "";
  private String roundAbove = "";
  private boolean saysDayFirst;
  private boolean repeatsNames;
  private long rows;
  private long layouts;

  public AnimalList(Binder binder, Rounds rounds) {
    this.rounds = rounds;
    this.binder = binder;
  }

  @Override
  public String name() {
    return "animal-list";
  }

  @Override
  public List<String> jobKeys() {
    return Arrays.stream(Role.values()).map(Role::key).toList();
  }

  @Override
  public @Nullable RecordMaker claim(TableHead head) {
    ListColumns columns = new ListColumns(binder, head.names());
    return columns.isList() && ReserveRecord.evaluator(binder).isPresent()
        ? new Maker(columns, head)
        : null;
  }

  @Override
  public boolean joinsRows() {
    return true;
  }

  @Override
  public void end(boolean whole, Records out) {
    if (firstRow == null) {
      return;
    } else if (isTooLong()) {
      out.reject(
          new PlacementFault(
                  firstRow.origin(), "", "", "list-too-long", MOST_ROWS, MOST_LAYOUTS, MOST_TEXTS)
              .rejection(""));
      return;
    }
    // A name on a reserve's first row alone is a layout; a gap in a full column is a slip.
    unnamedRows.forEach(
        (reserve, origin) -> {
          if (repeatsNames || (reserve.name.isEmpty() && reserves.size() > 1)) {
            reserve.spoil(new PlacementFault(origin, Role.RESERVE.key(), "", "no-reserve"));
          }
        });
    unnamedRows.clear();
    for (Map<String, ListedReserve> byRound : reserves.values()) {
      for (ListedReserve reserve : joined(List.copyOf(byRound.values()))) {
        if (!whole) {
          reserve.spoil(new PlacementFault(reserve.origin, "", "", "rows-missing"));
        }
        ReserveRecord record = reserve.toRecord(binder);
        record.saysDayFirst = saysDayFirst;
        record.give(binder, rounds, titles, firstRow, out);
      }
      // This leaves room for the verdicts.
      byRound.clear();
    }
  }

  private String once(String text) {
    return texts.computeIfAbsent(text, same -> same);
  }

  private boolean isTooLong() {
    return rows > MOST_ROWS || layouts > MOST_LAYOUTS || texts.size() > MOST_TEXTS;
  }

  /**
   * Joins a reserve's rounds into one, unless some animal is in two of them. A column of dates may
   * say when each animal arrived, and not when the reserve was counted.
   */
  private List<ListedReserve> joined(List<ListedReserve> dated) {
    if (dated.size() == 1) {
      return dated;
    }
    Map<String, ListedReserve> seenIn = new HashMap<>();
    for (ListedReserve round : dated) {
      for (ListedAnimal animal : round.animals) {
        ListedReserve other = seenIn.put(PenNames.folded(animal.name()), round);
        if (other != null && !other.equals(round) && animal.isAnimal()) {
          return dated;
        }
      }
    }
    dated.subList(1, dated.size()).forEach(round -> dated.get(0).absorb(round, quotaHeaders));
    return dated.subList(0, 1);
  }

  /** Reads the rows under one header. The records of a JSON list may differ in their keys. */
  private final class Maker implements RecordMaker {
    private final ListColumns columns;
    private final List<String> sharedNames;
    private final List<String> quotas;
    private final TableHead head;

    /** The header of a reserve that has a value in every column. */
    private final Header header;

    Maker(ListColumns columns, TableHead head) {
      this.columns = columns;
      sharedNames = columns.namesForReserves();
      quotas = columns.quotas();
      this.head = head;
      List<String> all = new ArrayList<>(ReserveRecord.FIELDS);
      all.addAll(sharedNames);
      header = binder.bind(all, List.of(), head.titles().byLabel());
    }

    @Override
    public List<Message> refusal() {
      List<Message> reasons = new ArrayList<>(columns.faults());
      reasons.addAll(header.refusal());
      return reasons;
    }

    @Override
    public List<Message> remarks() {
      return header.remarks();
    }

    @Override
    public void read(TableRow row, Records out) {
      if (firstRow == null) {
        firstRow = row;
        titles = head.titles().byLabel();
        saysDayFirst =
            head.names().stream().anyMatch(name -> PlacementWords.has("day first", name));
        // Reading ahead now, and not at the end, spares holding this list twice.
        if (columns.has(Role.RESERVE)) {
          rounds.readAhead();
        }
      }
      rows++;
      if (isTooLong()) {
        return;
      }
      ListedReserve reserve = reserveOf(row);
      quotaHeaders.addAll(quotas);
      for (int column = 0; column < sharedNames.size(); column++) {
        String text = ListColumns.valueOf(row.cells()[column]);
        if (!sharedNames.get(column).isEmpty() && !text.isEmpty()) {
          reserve.share(sharedNames.get(column), once(text), row.origin(), quotaHeaders);
        }
      }
      reserve.resize(columns.text(Role.SIZE, row.cells()), row.origin());
      try {
        reserve.animals.add(
            ListedAnimal.read(columns, row.cells(), row.origin())
                .sharing(AnimalList.this::once, pen -> pens.computeIfAbsent(pen, same -> same)));
      } catch (PlacementFault fault) {
        reserve.spoil(fault);
      }
    }

    private ListedReserve reserveOf(TableRow row) {
      String typed = columns.text(Role.RESERVE, row.cells());
      reserveAbove = typed.isEmpty() ? reserveAbove : typed;
      String round = StringUtils.defaultIfEmpty(columns.text(Role.ROUND, row.cells()), roundAbove);
      roundAbove = round;
      Map<String, ListedReserve> byRound =
          reserves.computeIfAbsent(PenNames.folded(reserveAbove), name -> new LinkedHashMap<>());
      ListedReserve reserve = byRound.get(round);
      repeatsNames |= reserve != null && !typed.isEmpty();
      if (reserve == null) {
        reserve = new ListedReserve(once(reserveAbove), once(round), row.origin());
        byRound.put(reserve.round, reserve);
        layouts++;
      }
      if (typed.isEmpty()) {
        unnamedRows.putIfAbsent(reserve, row.origin());
      }
      return reserve;
    }
  }
}
