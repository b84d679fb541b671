package dev.docket.input.xlsx;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamException;

/** The styles of an .ods workbook, as far as they change what is read. */
final class OdsStyles {
  /** Real styles inherit through a few steps. A damaged file's may form a loop. */
  private static final int LONGEST_CHAIN = 20;

  private static final int MOST_DIGITS = 40;

  private final Map<String, NumberFormat> formats = new HashMap<>();

  /** For a style with no format of its own, the name of the one that it takes it from. */
  private final Map<String, String> links = new HashMap<>();

  private final Set<String> hidden = new HashSet<>();
  private String current = "";

  /** Takes note of the element just started, if it is part of a style. */
  void note(String element, XmlPart xml) throws XMLStreamException {
    switch (element) {
      case "style" -> {
        current = xml.attribute("family") + xml.attribute("name");
        String format = xml.attribute("data-style-name");
        links.put(
            current, format.isEmpty() ? "table-cell" + xml.attribute("parent-style-name") : format);
      }
      case "table-properties" -> {
        if (xml.has("display", "false")) {
          hidden.add(current);
        }
      }
      case "number-style", "percentage-style", "currency-style", "text-style" ->
          readFormat(element, xml);
      default -> {}
    }
  }

  /** Spells a format as the code that an .xlsx workbook would have. */
  private void readFormat(String element, XmlPart xml) throws XMLStreamException {
    String name = xml.attribute("name");
    StringBuilder code = new StringBuilder();
    NumberFormat positive = null;
    for (String part; (part = xml.next(element)) != null; ) {
      switch (part) {
        case "number" -> {
          code.append(xml.has("grouping", "true") ? "#," : "");
          int digits = Math.min(xml.count("min-integer-digits"), MOST_DIGITS);
          code.append(digits == 0 ? "#" : "0".repeat(digits));
          code.append(xml.attribute("decimal-places").matches("0?") ? "" : ".0");
        }
        case "text" -> code.append('"').append(xml.text().replace("\"", "")).append('"');
        // A format in sections names the others, first the one for positive numbers.
        case "map" ->
            positive = positive != null ? positive : formats.get(xml.attribute("apply-style-name"));
        default -> {}
      }
    }
    formats.put(name, positive != null ? positive : NumberFormat.of(code.toString()));
  }

  NumberFormat format(String cellStyle) {
    String name = "table-cell" + cellStyle;
    for (int step = 0; step < LONGEST_CHAIN && links.containsKey(name); step++) {
      name = links.get(name);
    }
    return formats.getOrDefault(name, NumberFormat.GENERAL);
  }

  boolean hides(String tableStyle) {
    return hidden.contains("table" + tableStyle);
  }
}
