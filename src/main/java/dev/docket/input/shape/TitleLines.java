package dev.docket.input.shape;

import dev.docket.input.value.CellText;
import java.util.ArrayList;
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
    List<List<String>> lines = new ArrayList<>();
    for (String[] row : rows) {
      List<String> cells = new ArrayList<>();
      for (String cell : row) {
        if (!CellText.trim(cell).isEmpty()) {
          cells.add(CellText.trim(cell));
        }
      }
      if (!cells.isEmpty()) {
        lines.add(cells);
      }
    }
    return new TitleLines(lines);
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
}
