package dev.docket.input.rows;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reader of rows that stand under a header. Its first lines can be previewed, to find the header.
 * Until it is told where the rows start, each line of text is a row of one cell.
 */
public interface TableReader extends RowReader {
  /**
   * Returns the line after the last that was previewed or taken, and leaves it to be taken later.
   * It returns null at the end, and when no more can be held.
   */
  @Nullable Row preview() throws IOException;

  /** Returns the line just previewed as each separator that it may have would cut it. */
  default List<Row> readings(Row line) throws IOException {
    return List.of(line);
  }

  /** Says at which previewed line, or just after them, the rows start, and what separates cells. */
  void startAt(long line, char separator) throws IOException;

  /** Says how many cells a record has, which tells a stray quote from a text of several lines. */
  default void expectCells(int fewest, int most) {}
}
