package dev.docket.input.format;

import dev.docket.input.bind.Header;
import dev.docket.input.value.CellText;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Knows the labels of rows that sum up other rows, such as "Total: 25" and "Média geral". */
final class SummaryLabels {
  private static final Set<String> TOTALS =
      Set.of("total", "totais", "totals", "totalgeral", "grandtotal", "subtotal");

  /** These may have words before or after them. No person has such a name. */
  private static final Set<String> IN_A_PHRASE =
      Set.of("total", "media", "medias", "average", "averages");

  /** These count only alone: Máximo is a surname, and Soma a first name. */
  private static final Set<String> ALONE =
      Set.of("soma", "sum", "mean", "mediana", "median", "maximo", "maximum", "minimo", "minimum");

  /** The headers of a column that names the rows of a table with no ids. */
  private static final Set<String> NAMES =
      Set.of("", "nome", "name", "paciente", "patient", "gestante", "nomedagestante");

  private SummaryLabels() {}

  /** Rules out nearly every id at a glance. */
  static boolean mayBe(String label) {
    char last = label.charAt(label.length() - 1);
    if (last >= '0' && last <= '9') {
      return (label.charAt(0) | ' ') == 't' && label.regionMatches(true, 0, "total", 0, 5);
    }
    return "tTsSgGmMaA".indexOf(label.charAt(0)) >= 0
        || endsWith(label, " total")
        || endsWith(label, " média")
        || endsWith(label, " average");
  }

  /**
   * Tells whether a label starts with such a word, or ends with one as a spreadsheet's subtotals
   * do.
   *
   * @param header null if the row does not fit it
   * @param first the row's first column that is not empty
   */
  static boolean is(String label, @Nullable Header header, int first) {
    int end = 0;
    while (end < label.length() && " :=".indexOf(label.charAt(end)) < 0) {
      end++;
    }
    String opening = CellText.key(label.substring(0, end));
    String closing = CellText.key(label.substring(label.lastIndexOf(' ') + 1));
    if (TOTALS.contains(opening)) {
      return true;
    }
    boolean worded =
        IN_A_PHRASE.contains(opening)
            || IN_A_PHRASE.contains(closing)
            || (ALONE.contains(opening) && opening.equals(closing));
    // "Média" could as well be a level, as of income, so it counts only where a name would be.
    return worded
        && header != null
        && (header.hasIds() || NAMES.contains(CellText.key(header.names().get(first))));
  }

  private static boolean endsWith(String label, String end) {
    return label.regionMatches(true, label.length() - end.length(), end, 0, end.length());
  }
}
