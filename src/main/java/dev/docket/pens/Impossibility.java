package dev.docket.pens;

import dev.docket.core.Message;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says why no layout meets a reserve's quotas, in numbers that a person can check by counting. */
final class Impossibility {
  private static final int PINS_NAMED = 12;

  private Impossibility() {}

  /** Returns what is wrong with the sums of the quotas or the number of animals, if anything. */
  static @Nullable Message ofTotals(Reserve reserve) {
    Lines rows = reserve.rows();
    Lines columns = reserve.columns();
    long animals = reserve.animals().count();
    if (rows.least() > columns.most() || rows.most() < columns.least()) {
      boolean rowsWantMore = rows.least() > columns.most();
      return PenMessages.get(
          "quotas-disagree",
          total(rows, rowsWantMore),
          Axis.ROW.say("count", (long) rows.size()),
          total(columns, !rowsWantMore),
          Axis.COLUMN.say("count", (long) columns.size()));
    }
    Axis axis = rows.canHold(animals) ? Axis.COLUMN : Axis.ROW;
    Lines lines = reserve.lines(axis);
    if (lines.canHold(animals)) {
      return null;
    }
    boolean alike = !rows.hasRanges() && !columns.hasRanges();
    Message quotas = alike ? PenMessages.get("quotas") : axis.say("quotas");
    return PenMessages.get("wrong-total", animals, quotas, total(lines, animals < lines.least()));
  }

  private static Object total(Lines lines, boolean least) {
    long total = least ? lines.least() : lines.most();
    return lines.hasRanges() ? PenMessages.get(least ? "at-least" : "at-most", total) : total;
  }

  /** Explains a flow that failed. The pins are mentioned only if it would succeed without them. */
  static Message behind(Reserve reserve, CheapestFlow failed) {
    if (reserve.pinned().count() == 0) {
      return Bottleneck.behind(reserve, failed).describe();
    }
    Reserve unpinned =
        reserve.withPinned(Grid.empty(reserve.rows().size(), reserve.columns().size()));
    CheapestFlow retried = new CheapestFlow(unpinned);
    if (!retried.settle()) {
      return behind(unpinned, retried);
    }
    Message overfull = lineWithTooManyPins(reserve);
    if (overfull != null) {
      return overfull;
    }
    Bottleneck bottleneck = Bottleneck.behind(reserve, failed);
    return blame(reserve, bottleneck.pinsInTheWay(), bottleneck.describe());
  }

  private static @Nullable Message lineWithTooManyPins(Reserve reserve) {
    for (Axis axis : Axis.values()) {
      for (int line = 0; line < reserve.lines(axis).size(); line++) {
        List<Position> pins = new ArrayList<>();
        for (int other = 0; other < reserve.lines(axis.crossing()).size(); other++) {
          if (axis.get(reserve.pinned(), line, other)) {
            pins.add(axis.pen(line, other));
          }
        }
        long most = reserve.lines(axis).quota(line).most();
        if (pins.size() > most) {
          Message name = axis.say("subject", reserve.labels().line(axis, line), 1);
          return blame(
              reserve, pins, PenMessages.get("too-many-pins", name, (long) pins.size(), most));
        }
      }
    }
    return null;
  }

  private static Message blame(Reserve reserve, List<Position> pins, Message reason) {
    List<Object> names =
        PackedPens.onDemand(
            pins.size(),
            index -> {
              String name = reserve.residents().nameAt(pins.get(index));
              return name.isEmpty() ? reserve.labels().briefPen(pins.get(index)) : name;
            });
    return PenMessages.get("pins-alone", reason, PenMessages.firstOf(names, PINS_NAMED));
  }
}
