package dev.docket.pens;

import dev.docket.core.Message;
import dev.docket.core.Range;
import dev.docket.grid.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Some rows, or some columns, whose numbers prove that no layout meets the quotas. The comments
 * speak of rows; for columns, exchange the two words.
 *
 * <p>A column can give the chosen rows no more than its open pens among them, and no more than its
 * quota less its animals that are pinned in other rows. What it still needs after that, it must
 * have in other rows. By Hoffman's circulation theorem, every impossible reserve has rows or
 * columns that fail one of the three {@link Argument}s.
 */
final class Bottleneck {
  /** The ways to fail, simplest first. The last two matter only where quotas are ranges. */
  private enum Argument {
    /** The chosen rows need more than the columns can give them. */
    STARVED,
    /** There are more animals than the chosen rows can be given and the other rows may hold. */
    NO_ROOM,
    /** There are fewer animals than the chosen rows need and the columns need in other rows. */
    TOO_FEW
  }

  private static final int LONGEST_RUN_LISTED = 3;

  private final Reserve reserve;
  private final Axis axis;
  private final Argument argument;
  private final Lines lines;
  private final Lines crossing;
  private final long animals;
  private final boolean[] chosen;

  /** For each column, its open pens in the chosen rows. */
  private final int[] openPens;

  /** For each column, its pinned animals in the other rows. */
  private final int[] pinsElsewhere;

  private int size;
  private long needed;
  private long roomElsewhere;

  /** Starts with no line chosen. */
  private Bottleneck(Reserve reserve, Axis axis, Argument argument) {
    this.reserve = reserve;
    this.axis = axis;
    this.argument = argument;
    lines = reserve.lines(axis);
    crossing = reserve.lines(axis.crossing());
    animals = reserve.animals().count();
    chosen = new boolean[lines.size()];
    openPens = new int[crossing.size()];
    pinsElsewhere = new int[crossing.size()];
    roomElsewhere = lines.most();
    for (int pin : PackedPens.in(reserve.pinned())) {
      pinsElsewhere[crossingOf(pin)]++;
    }
  }

  /**
   * Explains a flow that failed, by rows or by columns, whichever names fewer lines. No line may
   * have more pinned animals than its quota.
   */
  static Bottleneck behind(Reserve reserve, CheapestFlow failed) {
    for (Argument argument : Argument.values()) {
      Bottleneck rows = new Bottleneck(reserve, Axis.ROW, argument);
      Bottleneck columns = new Bottleneck(reserve, Axis.COLUMN, argument);
      boolean byRows = rows.choose(failed);
      boolean byColumns = columns.choose(failed);
      if (byRows || byColumns) {
        return !byRows || (byColumns && columns.size < rows.size) ? columns : rows;
      }
    }
    throw new IllegalStateException("the flow failed, but no lines explain it");
  }

  /** Chooses as few lines as it finds to prove the point; false if it finds none. */
  private boolean choose(CheapestFlow failed) {
    if (proves()) {
      return true;
    }
    for (int line = 0; line < chosen.length; line++) {
      toggle(line);
      if (proves()) {
        return true;
      }
      toggle(line);
    }
    for (int line = 0; line < chosen.length; line++) {
      if (failed.isStarved(axis, line)) {
        toggle(line);
      }
    }
    if (!proves()) {
      return false;
    }
    for (int line = chosen.length - 1; line >= 0; line--) {
      if (chosen[line]) {
        toggle(line);
        if (!proves()) {
          toggle(line);
        }
      }
    }
    return true;
  }

  private void toggle(int line) {
    chosen[line] = !chosen[line];
    int change = chosen[line] ? 1 : -1;
    Range quota = lines.quota(line);
    size += change;
    needed += (long) change * quota.least();
    roomElsewhere -= (long) change * quota.most();
    for (int other = 0; other < openPens.length; other++) {
      openPens[other] += axis.get(reserve.closed(), line, other) ? 0 : change;
      pinsElsewhere[other] -= axis.get(reserve.pinned(), line, other) ? change : 0;
    }
  }

  private boolean proves() {
    return switch (argument) {
      case STARVED -> needed > allowed();
      case NO_ROOM -> animals > allowed() + roomElsewhere;
      case TOO_FEW -> animals < needed + neededElsewhere();
    };
  }

  /** Returns the most that the columns can give the chosen rows. */
  private long allowed() {
    long total = 0;
    for (int other = 0; other < openPens.length; other++) {
      total += Math.min(openPens[other], crossing.quota(other).most() - pinsElsewhere[other]);
    }
    return total;
  }

  /** Returns the least that the columns must have in the other rows. */
  private long neededElsewhere() {
    long total = 0;
    for (int other = 0; other < openPens.length; other++) {
      total += Math.max(pinsElsewhere[other], crossing.quota(other).least() - openPens[other]);
    }
    return total;
  }

  /** Returns the pinned animals that make the numbers what they are. */
  List<Position> pinsInTheWay() {
    int[] pins = Arrays.stream(PackedPens.in(reserve.pinned())).filter(this::isInTheWay).toArray();
    return PackedPens.onDemand(pins.length, index -> PackedPens.position(pins[index]));
  }

  private boolean isInTheWay(int pin) {
    int other = crossingOf(pin);
    Range quota = crossing.quota(other);
    int limit = argument == Argument.TOO_FEW ? quota.least() : quota.most();
    return !chosen[axis == Axis.ROW ? PackedPens.row(pin) : PackedPens.column(pin)]
        && openPens[other] + pinsElsewhere[other] > limit;
  }

  private int crossingOf(int pen) {
    return axis == Axis.ROW ? PackedPens.column(pen) : PackedPens.row(pen);
  }

  Message describe() {
    boolean pins = reserve.pinned().count() > 0;
    Message quotas = axis.crossing().say("quotas");
    if (argument == Argument.TOO_FEW) {
      Message others = pins ? PenMessages.get("quotas-and-pins", quotas) : quotas;
      long total = needed + neededElsewhere();
      if (size == 0) {
        return PenMessages.get("too-few-for-pins", animals, others, total);
      }
      Message more = axis.say("more-elsewhere", others, neededElsewhere());
      return PenMessages.get("too-few", animals, total, subject(), size, needed, more);
    }
    Message limits = pins ? axis.say("pins-elsewhere", quotas) : quotas;
    if (argument == Argument.NO_ROOM) {
      Message here = PenMessages.get("can-take", subject(), size, allowed(), limits);
      return axis.say("no-room", animals, allowed() + roomElsewhere, here, roomElsewhere);
    }
    Object need = lines.hasRanges() ? PenMessages.get("at-least", needed) : needed;
    return PenMessages.get("starved", subject(), size, need, needed, limits, allowed());
  }

  /** Lists the chosen lines, as in "rows 1, 4 to 9 and 12". Named lines are listed one by one. */
  private Message subject() {
    LineNames labels = reserve.labels();
    List<Object> names = new ArrayList<>();
    int first = 0;
    while (first < chosen.length) {
      int end = first;
      while (end < chosen.length && chosen[end]) {
        end++;
      }
      if (end - first > LONGEST_RUN_LISTED && !labels.names(axis)) {
        names.add(PenMessages.get("span", first + 1, end));
      } else {
        IntStream.range(first, end).forEach(line -> names.add(labels.line(axis, line)));
      }
      first = end + 1;
    }
    Object last = names.remove(names.size() - 1);
    return axis.say("subject", names.isEmpty() ? last : PenMessages.get("and", names, last), size);
  }
}
