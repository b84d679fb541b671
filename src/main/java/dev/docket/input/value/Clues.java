package dev.docket.input.value;

import dev.docket.core.Unit;
import org.jspecify.annotations.Nullable;

/**
 * What some cells show of the order of day and month and of the decimal mark, and what they need.
 */
public final class Clues {
  private final FileConventions given;
  private @Nullable DateOrder order;
  private @Nullable Character mark;
  private boolean anyDate;
  private boolean anyDateColumn;
  private boolean needsOrder;
  private boolean needsMark;

  public Clues(FileConventions given) {
    this.given = given;
  }

  /** Looks at a trimmed cell of a field. The first that can be read only one way is the clue. */
  public void see(ValueReader reader, @Nullable Unit unit, String text) {
    switch (reader.field().type()) {
      case DATE -> seeDate(reader.isBlank(text) ? "" : text);
      case DECIMAL, INTEGER, NUMBER_OR_TEXT, QUANTITY -> seeNumber(reader, unit, text);
      default -> {}
    }
  }

  private void seeDate(String text) {
    anyDateColumn = true;
    anyDate |= !text.isEmpty();
    int first = CellText.skipDigits(text, 0);
    if (first > 0 && first <= 2 && CellText.skipDigits(text, first + 1) > first + 1) {
      needsOrder = true;
      order = order != null ? order : Dates.clearOrderIn(text);
    }
  }

  private void seeNumber(ValueReader reader, @Nullable Unit unit, String text) {
    Character clear = mark == null ? Numbers.clearMarkIn(text) : null;
    if (clear != null && !given.isOwnPoint(clear)) {
      mark = clear;
    } else if (mark == null
        && !needsMark
        && Numbers.hasTwoReadings(text.substring(0, Numbers.end(text, 0)))) {
      needsMark =
          (reader.read(text, unit, given.with(null, '.', false), false) instanceof ValueFault)
              != (reader.read(text, unit, given.with(null, ',', false), false)
                  instanceof ValueFault);
    }
  }

  /** Tells whether a date had its year last and its month as a number. */
  public boolean needsOrder() {
    return needsOrder;
  }

  /**
   * Tells whether the rest of the file must be looked through.
   *
   * @param isWhole whether the table has no other cells, whose dates could be written either way
   */
  public boolean leaveOpen(boolean isWhole) {
    return lacksOrder(isWhole) || lacksMark();
  }

  /** Tells whether other clues have all that these left open. */
  public boolean areSettledBy(Clues others) {
    return (!lacksOrder(false)
            || others.order != null
            || (!needsOrder && others.anyDate && !others.needsOrder))
        && (!lacksMark() || others.mark != null);
  }

  private boolean lacksOrder(boolean isWhole) {
    return given.order() == null
        && order == null
        && (needsOrder || (anyDateColumn && !anyDate && !isWhole));
  }

  private boolean lacksMark() {
    return needsMark && mark == null;
  }

  /** Returns the conventions that these clues show, and else those of the whole file. */
  public FileConventions conventions(Clues ofFile) {
    return given.with(
        order != null ? order : ofFile.order,
        mark != null ? mark : ofFile.mark,
        order == DateOrder.DMY);
  }
}
