package dev.docket.input.shape;

import dev.docket.core.Records;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way to lay records out in a table, other than one record a row. Each reading of a file or sheet
 * has its own instance of each shape.
 */
public interface Shape {
  /** Returns the short stable name that is shown among what was detected in a file. */
  String name();

  /** Returns what a job's {@code columns} may map for this shape, besides fields. */
  default List<String> jobKeys() {
    return List.of();
  }

  /**
   * Returns how to read the rows under a header; null if the header is not of this shape. It is
   * asked, on any thread, about every row that might be the header and every set of JSON keys, so
   * it must be quick to say no, and must remember nothing.
   */
  @Nullable RecordMaker claim(TableHead head);

  /**
   * Returns how to read a table in which no header was recognised; null if it is not of this shape.
   * The maker is then given every row that is not blank, from the first, with the cells it has.
   *
   * @param firstRows the cells of up to 200 rows
   */
  default @Nullable RecordMaker claimWithoutHeader(List<String[]> firstRows) {
    return null;
  }

  /**
   * Tells whether a JSON object's array holds records, or is only a part of that object. It is
   * asked when this shape has claimed the keys before the array, or those of an element.
   *
   * @param key the key that the array stands under
   */
  default boolean isListOfRecords(String key) {
    return true;
  }

  /** Offers the job's filter, and tells whether the shape applies it itself, and not to rows. */
  default boolean takesFilter(RowFilter filter) {
    return false;
  }

  /** Tells whether its cases are fragments, which a source around the files must join. */
  default boolean makesFragments() {
    return false;
  }

  /**
   * Tells whether a record is made of several rows. If so, the rows come in order on one thread,
   * the shape may keep them, and {@link #end} follows the last.
   */
  default boolean joinsRows() {
    return false;
  }

  /**
   * Gives out the records that were still being joined.
   *
   * @param whole false if the file broke off or a row was too damaged to read, so that rows are
   *     missing
   */
  default void end(boolean whole, Records out) {}
}
