package dev.docket.core;

import java.util.List;

/**
 * A unit of measure.
 *
 * @param name the suffix of a field name in this unit, as {@code cm} is in {@code height_cm}
 * @param inBase one of this unit in the field's first unit, exactly
 * @param spellings other ways that a header or a cell may write it
 */
public record Unit(String name, Decimal inBase, List<String> spellings) {
  public static Unit of(String name, String inBase, String... spellings) {
    return new Unit(name, Decimal.parse(inBase), List.of(spellings));
  }
}
