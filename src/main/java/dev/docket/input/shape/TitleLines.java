package dev.docket.input.shape;

import dev.docket.input.value.CellText;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The lines above a table's header.
 *
 * @param lines for each line that is not blank, its cells that are not empty, trimmed
 */
public record TitleLines(List<List<String>> lines) {
  public static final TitleLines NONE = new TitleLines(List.of());

  /** Makes the title lines of these rows. */
  public static TitleLines of(List<String[]> rows) {
    return new TitleLines(
        rows.stream().map(TitleLines::filled).filter(cells -> !cells.isEmpty()).toList());
  }

  /** Returns the second cell of each line by its first, as in {@code Equipe;Azul}, in order. */
  public Map<String, String> byLabel() {
    Map<String, String> values = new LinkedHashMap<>();
    for (List<String> line : lines) {
      if (line.size() > 1) {
        values.putIfAbsent(line.get(0), line.get(1));
      }
    }
    return values;
  }

  private static List<String> filled(String[] row) {
    return Arrays.stream(row).map(CellText::trim).filter(cell -> !cell.isEmpty()).toList();
  }
}
