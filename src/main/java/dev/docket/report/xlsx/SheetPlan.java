package dev.docket.report.xlsx;

import dev.docket.core.Column;
import dev.docket.report.Words;
import java.util.List;

/**
 * What a sheet of rows looks like.
 *
 * @param words writes the cells
 * @param coloured the column that takes the colour of each row's severity; -1 for none
 * @param frozen how many columns stay in view
 * @param wraps whether long texts wrap, which suits a sheet that is read rather than analysed
 */
record SheetPlan(
    String title,
    List<Column> columns,
    List<String> headings,
    Words words,
    int coloured,
    int frozen,
    boolean wraps) {

  /** Heads each column with the words for its name. */
  static SheetPlan of(
      String title, List<Column> columns, Words words, int coloured, int frozen, boolean wraps) {
    List<String> headings = columns.stream().map(c -> words.heading("column", c.name())).toList();
    return new SheetPlan(title, columns, headings, words, coloured, frozen, wraps);
  }
}
