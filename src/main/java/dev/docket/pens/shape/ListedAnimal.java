package dev.docket.pens.shape;

import dev.docket.core.Origin;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.input.value.GridSize;
import dev.docket.pens.shape.ListColumns.Role;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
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

  static ListedAnimal read(ListColumns columns, String[] cells, Origin origin)
      throws PlacementFault {
    Cells row = new Cells(role -> columns.text(role, cells), origin);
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

  /** Returns this row with a name and pens that other rows share, to spare memory. */
  ListedAnimal sharing(UnaryOperator<String> names, UnaryOperator<Position> pens) {
    Position earlier = cameFrom == null ? null : pens.apply(cameFrom);
    return new ListedAnimal(origin, names.apply(name), pens.apply(pen), pinned, earlier, lettered);
  }

  boolean isAnimal() {
    return mark() == '1';
  }

  /** An animal that is given no earlier pen has not moved. */
  Position earlierPen() {
    return cameFrom == null ? pen : cameFrom;
  }

  void requireWithin(GridSize size) throws PlacementFault {
    for (Position at : List.of(pen, earlierPen())) {
      if (at.row() > size.rows() || at.column() > size.columns()) {
        String field = (at.equals(pen) ? Role.PEN : Role.PREVIOUS_PEN).key();
        throw new PlacementFault(origin, field, penName(at), "pen-outside", name, size.toString());
      }
    }
  }

  /** Returns a pen as the list names pens. */
  String penName(Position at) {
    return lettered ? PenNames.letters(at.column()) + at.row() : at.toString();
  }

  /** One row's cells, by what they hold. */
  private record Cells(Function<Role, String> texts, Origin origin) {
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
      if (Math.max(pen.row(), pen.column()) > Grid.MAX_SIDE) {
        GridSize limit = new GridSize(Grid.MAX_SIDE, Grid.MAX_SIDE);
        throw new PlacementFault(origin, field, typed, "pen-too-far", animal, limit.toString());
      }
      return pen;
    }
  }
}
