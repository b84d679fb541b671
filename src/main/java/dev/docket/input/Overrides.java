package dev.docket.input;

import dev.docket.input.value.DateOrder;
import dev.docket.input.value.GridSize;
import java.nio.charset.Charset;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a job says in place of detection. Whatever it leaves to detection is null.
 *
 * @param options the evaluators' options as given, since some answer a reading's questions
 */
public record Overrides(
    @Nullable Format format,
    @Nullable Charset encoding,
    @Nullable Character separator,
    @Nullable Integer headerLine,
    @Nullable String sheet,
    @Nullable DateOrder dateOrder,
    @Nullable Character decimalMark,
    @Nullable GridSize gridSize,
    Map<String, String> options) {

  /** The kinds of text file. */
  public enum Format {
    CSV,
    JSON,
    JSONL,
    GRIDS
  }
}
