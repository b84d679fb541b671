package dev.docket.pens.shape;

import dev.docket.core.Origin;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.input.value.GridSize;
import dev.docket.pens.shape.ListColumns.Role;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One row of a list of animals. In place of a name, it may say that its pen is closed or empty.
 *
 * @param cameFrom its earlier pen; null if the row gives none
 * @param lettered whether the row names its column by letters
 */
record ListedAnimal(
    Origin origin,
    String name,
    Position pen,
    boolean pinned,
    @Nullable Position cameFrom,
    boolean lettered) {

  /**
   * Reads a row.
   *
   * @param size the size of every reserve, if the job gives one
   */
  static ListedAnimal read(
      ListColumns columns, String[] cells, Origin origin, @Nullable GridSize size)
      throws PlacementFault {
    Cells row = new Cells(role -> columns.text(role, cells), origin, size);
    String name = row.text(Role.ANIMAL);
    Position pen = row.pen(Role.PEN, Role.ROW, Role.COLUMN);
    if (pen == null) {
      throw new PlacementFault(origin, Role.PEN.key(), name, "no-pen");
    } else if (name.isEmpty()) {
      throw new PlacementFault(origin, Role.ANIMAL.key(), "", "no-animal");
    }
    String pinned = row.text(Role.PINNED);
    boolean stays = PlacementWords.has("yes", pinned) || PlacementWords.has("pinned", pinned);
    if (!stays && !pinned.isEmpty() && !PlacementWords.has("no", pinned)) {
      throw new PlacementFault(origin, Role.PINNED.key(), pinned, "not-yes-or-no", name);
    }
    String column = row.text(Role.COLUMN).isEmpty() ? row.text(Role.PEN) : row.text(Role.COLUMN);
    Position cameFrom = row.pen(Role.PREVIOUS_PEN, Role.PREVIOUS_ROW, Role.PREVIOUS_COLUMN);
    return new ListedAnimal(
        origin, name, pen, stays, cameFrom, Character.isLetter(column.charAt(0)));
  }

  /** Returns its pen's character in a layout: 1 for an animal, 0 if empty, x if closed. */
  char mark() {
    return PlacementWords.says("closed", name)
        ? 'x'
        : PlacementWords.says("empty", name) ? '0' : '1';
  }

  /** Returns its pen as the list names pens. */
  String penName() {
    return lettered ? PenNames.letters(pen.column()) + pen.row() : pen.toString();
  }

  /** One row's cells, by what they hold. */
  private record Cells(Function<Role, String> texts, Origin origin, @Nullable GridSize size) {
    String text(Role role) {
      return texts.apply(role);
    }

    /** Reads a pen that is in one cell or in two; null if all three are empty. */
    @Nullable Position pen(Role whole, Role row, Role column) throws PlacementFault {
      boolean inTwo = !text(row).isEmpty() || !text(column).isEmpty();
      String typed = inTwo ? text(row) + ", " + text(column) : text(whole);
      if (typed.isEmpty()) {
        return null;
      }
      String field = (inTwo ? row : whole).key();
      String animal = text(Role.ANIMAL);
      Position inOne = PenNames.read(text(whole));
      Position pen = inTwo ? PenNames.read(text(row), text(column)) : inOne;
      if (pen == null) {
        throw new PlacementFault(
            origin, field, typed, inTwo ? "not-row-and-column" : "not-a-pen", animal);
      } else if (inOne != null && !inOne.equals(pen)) {
        throw new PlacementFault(origin, field, typed, "two-pens", animal, text(whole));
      }
      GridSize limit = size == null ? new GridSize(Grid.MAX_SIDE, Grid.MAX_SIDE) : size;
      if (pen.row() > limit.rows() || pen.column() > limit.columns()) {
        String code = size == null ? "pen-too-far" : "pen-outside";
        throw new PlacementFault(origin, field, typed, code, animal, limit.toString());
      }
      return pen;
    }
  }
}
