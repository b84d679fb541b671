package dev.docket.clinic.shape.observations;

import static dev.docket.messages.Bundles.VISIT_SHAPES;

import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Quantity;
import dev.docket.core.Unit;
import dev.docket.input.value.CellText;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one row or resource says was observed, before its value is read.
 *
 * @param valueColumn the cell that holds the value
 * @param unit as it was written; empty if none was
 * @param comparator such as {@code <}; empty for an exact value
 * @param needsUnit whether a measurement with no unit is a fault, as it is in FHIR
 */
record Measurement(
    Concept concept, int valueColumn, String unit, String comparator, boolean needsUnit) {
  private static final Map<String, String> UNITS = ObservationWords.tags("units");

  /** Makes an ending that took place on its row's day, or at any time before. */
  static Measurement noLaterThanItsDay(Concept ending) {
    return new Measurement(ending, ObservationBinder.NO_COLUMN, "", "<=", false);
  }

  /** Makes one whose concept is all that it says, such as a diagnosis. */
  static Measurement of(Concept concept) {
    return new Measurement(concept, ObservationBinder.NO_COLUMN, "", "", false);
  }

  /** Returns docket's name for a unit that a header would not spell so; any other as it is. */
  static String ownName(String unit) {
    return UNITS.getOrDefault(unit, UNITS.getOrDefault(CellText.key(unit), unit));
  }

  /** A gestational age is weeks or days by its unit, whichever its code suggests. */
  Concept conceptByUnit() {
    return switch (isAge() ? ownName(unit) : "") {
      case "days" -> Concept.DAYS;
      case "weeks" -> Concept.WEEKS;
      default -> concept;
    };
  }

  /** Returns what is wrong with its value that reading it would not show; null if nothing is. */
  @Nullable Message fault(String value) {
    if (!comparator.isEmpty()) {
      String limit = Messages.excerpt(comparator + " " + value);
      return VISIT_SHAPES.get("comparator", concept.field(), limit);
    } else if (!isAge()) {
      return null;
    } else if (!unit.isEmpty()) {
      return ownName(unit).equals(conceptByUnit().field()) ? null : unknownUnit(List.of("wk", "d"));
    }
    // "24w3d" says its own units.
    boolean bare = value.chars().noneMatch(c -> c == '+' || Character.isLetter(c));
    return needsUnit && bare ? noUnit(value) : null;
  }

  /** Returns what is wrong with a value that was read with no unit; null if it may have none. */
  @Nullable Message faultWithoutUnit(Quantity amount, Field<?> field) {
    if (unit.isEmpty()) {
      return needsUnit ? noUnit(amount.toString()) : null;
    }
    return unknownUnit(field.units().stream().map(Unit::name).toList());
  }

  /** Returns a blood pressure as text. A limit, or a unit other than mmHg, stays part of it. */
  String pressure(String[] cells) {
    if (!concept.isPressure()) {
      return "";
    }
    String shown =
        CellText.key(unit).equals(CellText.key("mm[Hg]")) || unit.equalsIgnoreCase("mmHg")
            ? ""
            : unit.replaceAll("[\\[\\]]", "");
    return Messages.excerpt(comparator + CellText.trim(cells[valueColumn]) + shown);
  }

  private boolean isAge() {
    return concept == Concept.WEEKS || concept == Concept.DAYS;
  }

  private Message unknownUnit(List<String> known) {
    return VISIT_SHAPES.get("unknown-unit", concept.field(), Messages.excerpt(unit), known);
  }

  private Message noUnit(String value) {
    return VISIT_SHAPES.get("no-unit", concept.field(), Messages.excerpt(value));
  }
}
