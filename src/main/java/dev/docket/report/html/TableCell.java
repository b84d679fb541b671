package dev.docket.report.html;

import dev.docket.report.KeptColumns;
import org.jspecify.annotations.Nullable;

/**
 * A cell of a table in the page.
 *
 * @param place where it sorts, for a word with an order of its own; null to sort by its text
 * @param kept what it holds, if it is a user's own column; else null
 */
public record TableCell(String text, @Nullable Integer place, KeptColumns.@Nullable Content kept) {
  static TableCell of(String text) {
    return new TableCell(text, null, null);
  }
}
