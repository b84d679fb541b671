package dev.docket.input.rows;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * What a sheet knows of a row's cells besides their text.
 *
 * @param dates the columns of the cells that are dates to the spreadsheet, and not texts
 * @param uncalculated the columns of the formulas that have no saved result
 * @param prefixes by column, what a number's format shows before it, as the H- of H-007
 */
public record CellDetails(BitSet dates, BitSet uncalculated, Map<Integer, String> prefixes) {
  public CellDetails() {
    this(new BitSet(), new BitSet(), new HashMap<>());
  }
}
