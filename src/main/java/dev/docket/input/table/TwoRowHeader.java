package dev.docket.input.table;

import dev.docket.input.bind.Header;
import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Two rows that may make one header. A heading in the upper row spans the blank cells after it, as
 * a merged cell does: "Peso" over "anterior" and "atual".
 */
final class TwoRowHeader {
  private final Scan scan;
  private final List<String> lower = new ArrayList<>();

  /** For each column, its heading and its lower cell with a space between them. */
  private final List<String> joined = new ArrayList<>();

  /** The names that take up both rows: those with a blank or the same name under them. */
  private final List<String> tall = new ArrayList<>();

  private boolean hasSpan;

  /** Whether a heading is a number or a date, as the value in a title line is. */
  private boolean hasValue;

  private TwoRowHeader(String[] upperCells, String[] lowerCells, Scan scan) {
    this.scan = scan;
    String heading = "";
    for (int column = 0; column < Math.max(upperCells.length, lowerCells.length); column++) {
      String above = CellText.trim(ArrayUtils.get(upperCells, column, ""));
      String below = CellText.trim(ArrayUtils.get(lowerCells, column, ""));
      hasValue |= CellText.startsWithDigit(above) && above.chars().noneMatch(Character::isLetter);
      lower.add(below);
      if (below.isEmpty() || below.equals(above)) {
        heading = "";
        joined.add(above);
        tall.add(above);
      } else {
        hasSpan |= !heading.isEmpty() && (above.isEmpty() || above.equals(heading));
        heading = above.isEmpty() ? heading : above;
        joined.add((heading + " " + below).strip());
      }
    }
    tall.removeIf(String::isEmpty);
  }

  /** Joins two rows; null if the upper one is a lone title, or they do not lie like a header. */
  static @Nullable TwoRowHeader of(String[] upper, String[] lower, Scan scan) {
    int headings = TableRows.countFilled(upper);
    if (headings == 0 || (headings == 1 && TableRows.firstFilled(upper) == 0)) {
      return null;
    }
    TwoRowHeader pair = new TwoRowHeader(upper, lower, scan);
    boolean liesRight = pair.hasSpan || !pair.tall.isEmpty();
    return liesRight && pair.lower.stream().noneMatch(CellText::startsWithDigit) ? pair : null;
  }

  /**
   * Returns the section under both rows; null if the upper one is a title after all. A heading such
   * as "Medidas" only groups its columns, so a name that is known without its heading, and not with
   * it, stands alone.
   */
  @Nullable Section section(Section lowerAlone) {
    Section whole = Section.under(joined, scan);
    if (whole.shape != null) {
      // A header that a shape reads by itself needs headings only if its names repeat.
      boolean needed = lowerAlone.shape == null || !tall.isEmpty() || hasRepeats(lower);
      return needed ? whole : null;
    }
    List<String> names = new ArrayList<>(joined);
    for (int column = 0; column < names.size(); column++) {
      if (!isKnown(joined.get(column)) && isKnown(lower.get(column))) {
        names.set(column, lower.get(column));
      }
    }
    return hasValue ? null : Section.of(Section.headOf(names, scan), List.of(), scan);
  }

  /** Tells whether the rows belong together even if that finds no more fields than one row does. */
  boolean isEvident(Section section) {
    return hasSpan && (section.shape != null || tall.stream().anyMatch(this::isKnown));
  }

  private boolean isKnown(String name) {
    Header header = scan.setup.binder().bind(List.of(name));
    return header.hasAnyField() || header.hasIds();
  }

  private static boolean hasRepeats(List<String> names) {
    Set<String> seen = new HashSet<>();
    return names.stream().anyMatch(name -> !name.isEmpty() && !seen.add(name));
  }
}
