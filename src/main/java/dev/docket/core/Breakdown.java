package dev.docket.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way to count verdicts in the summary, such as by BMI class.
 *
 * @param name its key in {@code summary.json}
 * @param order the keys that have a fixed place; others follow, numbers by value
 * @param key gives a verdict's key, a word or an {@code Integer}; null leaves the verdict out
 */
public record Breakdown(String name, List<String> order, Key key) {
  /** Sorts verdicts into a breakdown. It runs for every case, so it should be cheap. */
  public interface Key {
    @Nullable Object of(Verdict verdict);
  }
}
