package dev.docket.report.html;

import dev.docket.core.Column;
import dev.docket.core.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A column that a view adds to the table of cases, for a value that a reader needs and the verdict
 * files lack, such as the day of a visit.
 */
public record CaseColumn(String heading, Column.Type type, Value value) {
  /** Takes the column's value from a verdict; null leaves the cell empty. */
  public interface Value {
    @Nullable Object of(Verdict verdict);
  }
}
