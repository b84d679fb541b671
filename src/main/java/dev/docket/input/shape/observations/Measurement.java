package dev.docket.input.shape.observations;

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

  /** Makes one whose concept is all that it says, such as a diagnosis. */
  static Measurement of(Concept concept) {
    return new Measurement(concept, ObservationBinder.NO_COLUMN, "", "", false);
  }
}
