package dev.docket.input.table;

import dev.docket.input.bind.Binder;
import dev.docket.input.shape.RowFilter;
import dev.docket.input.shape.Shape;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What every file of a job is read with.
 *
 * @param shapes makes new instances of the shapes to try, in order, for one file or sheet
 * @param headerLine the header's line, if the job gives it
 * @param blockBytes about how much of a file goes into one block
 */
public record ScanSetup(
    Binder binder,
    Supplier<List<Shape>> shapes,
    RowFilter filter,
    @Nullable Integer headerLine,
    int blockBytes) {

  /**
   * Returns the setup of a search for clues, to which a row that the filter leaves out is a clue
   * too.
   */
  public ScanSetup forClues(int smallBlockBytes) {
    return new ScanSetup(binder, shapes, RowFilter.of(Map.of()), headerLine, smallBlockBytes);
  }
}
