package dev.docket.pens;

import dev.docket.core.Message;
import dev.docket.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Some rows that need more animals than they can be given, or some such columns. Each line that
 * crosses them can give no more than its own quota, and no more than its open pens among them.
 */
final class Bottleneck {
  private final String side;
  private final Grid closed;
  private final Lines lines;
  private final Lines crossing;
  private final boolean[] chosen;
  private final int[] openPens;
  private int size;
  private long needed;
  private long allowed;

  /** Starts with no line chosen; the rows of {@code closed} are the lines to choose from. */
  private Bottleneck(String side, Grid closed, Lines lines, Lines crossing) {
    this.side = side;
    this.closed = closed;
    this.lines = lines;
    this.crossing = crossing;
    this.chosen = new boolean[lines.size()];
    this.openPens = new int[crossing.size()];
  }

  /** Explains a flow that failed, by rows or by columns, whichever names fewer lines. */
  static Bottleneck behind(Reserve reserve, CheapestFlow failed) {
    Bottleneck rows = new Bottleneck("row", reserve.closed(), reserve.rows(), reserve.columns());
    Bottleneck columns =
        new Bottleneck("column", reserve.closed().transpose(), reserve.columns(), reserve.rows());
    rows.narrow(failed::isStarvedRow);
    columns.narrow(failed::isStarvedColumn);
    return columns.size < rows.size ? columns : rows;
  }

  /** Chooses one line that proves the point alone, else those of the starved that are needed. */
  private void narrow(IntPredicate starved) {
    for (int line = 0; line < chosen.length; line++) {
      toggle(line);
      if (needed > allowed) {
        return;
      }
      toggle(line);
    }
    for (int line = 0; line < chosen.length; line++) {
      if (starved.test(line)) {
        toggle(line);
      }
    }
    for (int line = chosen.length - 1; line >= 0; line--) {
      if (chosen[line]) {
        toggle(line);
        if (needed <= allowed) {
          toggle(line);
        }
      }
    }
  }

  private void toggle(int line) {
    chosen[line] = !chosen[line];
    int change = chosen[line] ? 1 : -1;
    size += change;
    needed += (long) change * lines.quota(line);
    allowed = 0;
    for (int other = 0; other < openPens.length; other++) {
      openPens[other] += closed.get(line, other) ? 0 : change;
      allowed += Math.min(openPens[other], crossing.quota(other));
    }
  }

  Message describe() {
    return Text.PENS.get(side + (size == 1 ? "-starved" : "s-starved"), names(), needed, allowed);
  }

  /** Lists the chosen lines, as in "1, 4 to 9 and 12". */
  private Object names() {
    List<Object> names = new ArrayList<>();
    int first = 0;
    while (first < chosen.length) {
      int end = first;
      while (end < chosen.length && chosen[end]) {
        end++;
      }
      if (end - first > 3) {
        names.add(Text.PENS.get("span", first + 1, end));
      } else {
        for (int line = first; line < end; line++) {
          names.add(line + 1);
        }
      }
      first = end + 1;
    }
    Object last = names.remove(names.size() - 1);
    return names.isEmpty() ? last : Text.PENS.get("and", names, last);
  }
}
