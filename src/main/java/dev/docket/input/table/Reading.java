package dev.docket.input.table;

import dev.docket.core.Question;
import dev.docket.input.bind.Header;
import dev.docket.input.value.FileConventions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How one table is to be read. It is worked out before any record is judged, and never changes.
 *
 * @param settled for each header that a shape binds, what the first rows made of it
 * @param questions what they left open. While there are any, no row is read.
 */
record Reading(FileConventions conventions, Map<Header, Header> settled, List<Question> questions) {
  /** Returns the reading of a table in which there is nothing to settle but its conventions. */
  static Reading of(FileConventions conventions) {
    return new Reading(conventions, Map.of(), List.of());
  }

  /**
   * Settles a section's reading by its first rows.
   *
   * @param isWhole whether the table has no other rows
   */
  static Reading of(
      Section section, FirstRows first, boolean isWhole, FileConventions conventions) {
    Map<Header, Header> settled = new HashMap<>();
    List<Question> questions = new ArrayList<>(section.maker.questions(first.rows));
    if (section.shape == null || !section.shape.makesFragments()) {
      for (Header header : section.maker.headers()) {
        Header read =
            header.settledBy(first.bound.getOrDefault(header, List.of()), isWhole, conventions);
        settled.put(header, read);
        questions.addAll(read.questions());
      }
    }
    return new Reading(conventions, settled, questions);
  }

  Header headerFor(Header bound) {
    return settled.getOrDefault(bound, bound);
  }
}
