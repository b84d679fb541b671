package dev.docket.clinic.shape.observations;

import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The value of an Observation, of whichever type, as a cell would hold it.
 *
 * @param text empty if it has none
 */
record FhirValue(String text, String unit, String comparator) {
  private static final double MOST_WEEKS = 999;

  static FhirValue of(Json part, Concepts.Found found) {
    Json range = part.get("valueRange");
    if (range.has("low") || range.has("high")) {
      String low = range.get("low").text("value");
      return new FhirValue(
          Json.first(low, range.get("high").text("value")), "", low.isEmpty() ? "<=" : ">=");
    }
    Json quantity = part.get("valueQuantity");
    Json coded = part.get("valueCodeableConcept");
    List<Json> codings = coded.list("coding");
    String text =
        Json.first(
            quantity.text("value"),
            part.text("valueDateTime"),
            part.text("valueDate"),
            part.text("valueInteger"),
            part.text("valueString"),
            part.text("valueBoolean"),
            part.get("valuePeriod").text("start"),
            coded.text("text"),
            codings.isEmpty()
                ? ""
                : Json.first(codings.get(0).text("display"), codings.get(0).text("code")));
    String unit =
        Json.first(ucum(quantity), quantity.text("unit"), quantity.text("code"), found.unit());
    boolean inWeeks = Measurement.ownName(unit).equals("weeks");
    return new FhirValue(inWeeks ? weeksAndDays(text) : text, unit, quantity.text("comparator"));
  }

  /** Returns the unit's code, less any remark in braces; empty if it is from another system. */
  private static String ucum(Json quantity) {
    String system = quantity.text("system");
    String code =
        system.isEmpty() || system.contains("unitsofmeasure") ? quantity.text("code") : "";
    int remark = code.indexOf('{');
    return remark < 0 ? code : code.substring(0, remark);
  }

  /** Here 24.3 weeks can only be a decimal number, though on paper it may mean 24w3d. */
  private static String weeksAndDays(String text) {
    double weeks = NumberUtils.toDouble(text, -1);
    if (!text.contains(".") || !(weeks >= 0 && weeks <= MOST_WEEKS)) {
      return text;
    }
    long days = Math.round(weeks * 7);
    return days / 7 + "+" + days % 7;
  }
}
