package dev.docket.input.xlsx;

import dev.docket.input.rows.Limits;
import java.time.LocalDate;
import java.util.List;
import javax.xml.stream.XMLStreamException;

/**
 * Reads a sheet's cells from their XML.
 *
 * @param formats the number format of each style
 * @param dayZero the day that dates are counted from
 */
record CellReader(List<String> sharedTexts, List<NumberFormat> formats, LocalDate dayZero) {
  /** Returns the column, from 0, of a reference such as AB12; -1 if it names none. */
  static int columnOf(String reference) {
    int column = 0;
    for (int i = 0; i < reference.length() && column <= Limits.COLUMNS; i++) {
      char letter = Character.toUpperCase(reference.charAt(i));
      column = letter >= 'A' && letter <= 'Z' ? column * 26 + letter - 'A' + 1 : column;
    }
    return column - 1;
  }

  /** Reads the cell whose element has just started. */
  Cell read(XmlPart xml) throws XMLStreamException {
    String type = xml.attribute("t");
    String style = xml.attribute("s");
    String formula = null;
    String value = null;
    for (String name; (name = xml.next("c")) != null; ) {
      switch (name) {
        case "v" -> value = xml.text();
        case "is" -> value = xml.richText("is");
        case "f" -> formula = xml.text();
        default -> {}
      }
    }
    // A formula whose result is an empty text has the type "str". Any other was never calculated.
    if (value == null || (value.isEmpty() && !type.equals("str"))) {
      return formula == null ? Cell.EMPTY : new Cell("=" + formula, Cell.Kind.UNCALCULATED);
    }
    return switch (type) {
      case "", "n" -> format(style).show(value.strip(), dayZero);
      case "s" -> new Cell(sharedTexts.get(Integer.parseInt(value.strip())), Cell.Kind.PLAIN);
      case "b" -> new Cell(String.valueOf(List.of("1", "true").contains(value)), Cell.Kind.PLAIN);
      case "d" -> new Cell(value, Cell.Kind.DATE);
      default -> new Cell(value, Cell.Kind.PLAIN);
    };
  }

  private NumberFormat format(String style) {
    int index = style.isEmpty() ? 0 : Integer.parseInt(style);
    return index < formats.size() ? formats.get(index) : NumberFormat.GENERAL;
  }
}
