package dev.docket.input.table;

import dev.docket.input.bind.Header;
import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two rows that may make one header. A heading in the upper row spans the blank cells after it, as
 * a merged cell does: "Peso" over "anterior" and "atual".
 */
final class TwoRowHeader {
  private final List<String> lower = new ArrayList<>();

  /** For each column, its heading and its lower cell with a space between them. */
  private final List<String> joined = new ArrayList<>();

  /** Whether a column is named in the upper row only, or in both alike as by a merged cell. */
  private boolean hasTallName;

  /** Whether a heading spans several columns, and whether another heading follows such a one. */
  private boolean hasSpan;

  private boolean hasInnerSpan;

  private TwoRowHeader() {}

  /** Joins two rows; null if the upper one is a lone title, or they do not lie like a header. */
  static @Nullable TwoRowHeader of(String[] upper, String[] lower) {
    int headings = TableRows.countFilled(upper);
    if (headings == 0 || (headings == 1 && TableRows.firstFilled(upper) == 0)) {
      return null;
    }
    int width = Math.max(upper.length, lower.length);
    TwoRowHeader pair = new TwoRowHeader();
    pair.join(TableRows.padded(upper, width), TableRows.padded(lower, width));
    boolean named = pair.lower.stream().noneMatch(CellText::startsWithDigit);
    return named && (pair.hasTallName || pair.hasSpan) ? pair : null;
  }

  private void join(String[] upperCells, String[] lowerCells) {
    String heading = "";
    for (int column = 0; column < upperCells.length; column++) {
      String above = CellText.trim(upperCells[column]);
      String below = CellText.trim(lowerCells[column]);
      boolean tall = below.isEmpty() || below.equals(above);
      hasInnerSpan |= hasSpan && !above.isEmpty();
      hasSpan |= above.isEmpty() && !tall && !heading.isEmpty();
      hasTallName |= tall && !above.isEmpty();
      heading = tall ? "" : above.isEmpty() ? heading : above;
      lower.add(below);
      joined.add(tall ? above : (heading + " " + below).strip());
    }
  }

  /**
   * Returns the section under both rows. A heading such as "Medidas" only groups its columns, so a
   * name that is known without its heading, and not with it, stands alone.
   */
  Section section(Reading reading) {
    Section whole = Section.under(joined, reading);
    if (whole.shape != null) {
      return whole;
    }
    List<String> names = new ArrayList<>(joined);
    for (int column = 0; column < names.size(); column++) {
      if (!isKnown(joined.get(column), reading) && isKnown(lower.get(column), reading)) {
        names.set(column, lower.get(column));
      }
    }
    return Section.of(Section.headOf(names, reading), List.of(), reading);
  }

  private static boolean isKnown(String name, Reading reading) {
    Header header = reading.setup.binder().bind(List.of(name));
    return header.hasAnyField() || header.hasIds();
  }

  /** Tells whether the rows belong together even if that finds no more fields than one does. */
  boolean isEvident(Section section) {
    return (hasTallName && hasInnerSpan) || (section.shape != null && hasSpan);
  }

  /** A title may stand over a header that a shape reads by itself, unless its names repeat. */
  boolean mayReplace(Section lowerAlone) {
    List<String> names = new ArrayList<>(lower);
    names.removeIf(String::isEmpty);
    return lowerAlone.shape == null || hasTallName || new HashSet<>(names).size() < names.size();
  }
}
