package dev.docket.lightsout.rules;

import dev.docket.grid.Grid;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The pattern of cells that a tap reaches.
 *
 * @param name one of {@link #NAMES}, or the mask written out
 * @param mask the pattern, centred on the tap; null for {@code line}, which has no end
 */
public record Neighbours(String name, @Nullable Grid mask) {
  public static final Neighbours PLUS = new Neighbours("plus", Grid.parse("010/111/010"));

  public static final List<String> NAMES = List.of("plus", "x", "square", "knight", "line");

  /** From any cell of a 32×32 board, a mask with this side covers all the others. */
  public static final int LONGEST_MASK_SIDE = 63;

  /** Returns the pattern with this name, in any case of letters; null if there is none. */
  public static @Nullable Neighbours named(String text) {
    String name = text.toLowerCase(Locale.ROOT);
    return switch (name) {
      case "plus" -> PLUS;
      case "x" -> new Neighbours(name, Grid.parse("101/010/101"));
      case "square" -> new Neighbours(name, Grid.parse("111/111/111"));
      case "knight" -> new Neighbours(name, Grid.parse("01010/10001/00100/10001/01010"));
      case "line" -> new Neighbours(name, null);
      default -> null;
    };
  }

  public static Neighbours of(Grid mask) {
    return new Neighbours(mask.toString(), mask);
  }

  public boolean isNamed() {
    return NAMES.contains(name);
  }

  /** Tells whether it is {@code plus}, by name or written out. */
  public boolean isPlus() {
    return name.equals(PLUS.name) || (mask != null && mask.equals(PLUS.mask));
  }

  /** Tells whether the mask has a centre, reaches some cell, and is not too large. */
  public boolean isPlayable() {
    return mask == null
        || (mask.rows() % 2 == 1
            && mask.columns() % 2 == 1
            && Math.max(mask.rows(), mask.columns()) <= LONGEST_MASK_SIDE
            && mask.count() > 0);
  }

  @Override
  public String toString() {
    return name;
  }
}
