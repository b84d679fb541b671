package dev.docket.input.table;

import dev.docket.core.Vocabulary;
import dev.docket.input.bind.Header;
import dev.docket.input.rows.Row;
import dev.docket.input.value.CellText;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Knows the labels of rows that sum up other rows, such as "Total: 25" and "Média geral". */
final class TotalRows {
  static final Vocabulary WORDS = Vocabulary.of(TotalRows.class);

  private static final Set<String> TOTALS = CellText.keys(WORDS, "total");
  private static final Set<String> IN_A_PHRASE = CellText.keys(WORDS, "total in a phrase");
  private static final Set<String> ALONE = CellText.keys(WORDS, "total alone");
  private static final Set<String> NAME_COLUMNS = CellText.keys(WORDS, "name column");
  private static final BitSet TOTAL_INITIALS = initials(List.of(TOTALS));
  private static final BitSet INITIALS = initials(List.of(TOTALS, IN_A_PHRASE, ALONE));

  private TotalRows() {}

  private static BitSet initials(List<Set<String>> sets) {
    BitSet initials = new BitSet();
    for (Set<String> words : sets) {
      for (String word : words) {
        initials.set(word.charAt(0));
        initials.set(Character.toUpperCase(word.charAt(0)));
      }
    }
    return initials;
  }

  /** Rules out nearly every id at a glance. */
  static boolean mayBeLabel(String label) {
    if (Row.isDigit(label.charAt(label.length() - 1))) {
      return TOTAL_INITIALS.get(label.charAt(0)) && openingLength(label) < label.length();
    }
    int lastWord = Math.min(label.lastIndexOf(' ') + 1, label.length() - 1);
    return INITIALS.get(label.charAt(0)) || INITIALS.get(label.charAt(lastWord));
  }

  /**
   * Tells whether a label starts with such a word, or ends with one as a spreadsheet's subtotals
   * do.
   *
   * @param header null if the row does not fit it
   * @param first the row's first column that is not empty
   */
  static boolean isLabel(String label, @Nullable Header header, int first) {
    String opening = CellText.key(label.substring(0, openingLength(label)));
    String closing = CellText.key(label.substring(label.lastIndexOf(' ') + 1));
    if (TOTALS.contains(opening)) {
      return true;
    }
    boolean worded =
        IN_A_PHRASE.contains(opening)
            || IN_A_PHRASE.contains(closing)
            || (ALONE.contains(opening) && opening.equals(closing));
    // "Média" could as well be a level, as of income, so it counts only where a name would be.
    return worded && header != null && (header.hasIds() || holdsNames(header, first));
  }

  private static int openingLength(String label) {
    int end = StringUtils.indexOfAny(label, ' ', ':', '=');
    return end < 0 ? label.length() : end;
  }

  private static boolean holdsNames(Header header, int column) {
    String name = column < header.width() ? CellText.key(header.names().get(column)) : "";
    return name.isEmpty() || NAME_COLUMNS.contains(name);
  }
}
