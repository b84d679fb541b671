package dev.docket.core;

import org.jspecify.annotations.Nullable;

/**
 * A measurement.
 *
 * @param unit the unit that the cell gave, else the header's; null when neither gave one
 */
public record Quantity(Decimal amount, @Nullable Unit unit) {
  @Override
  public String toString() {
    return unit == null ? amount.toString() : amount + " " + unit.name();
  }
}
