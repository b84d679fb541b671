package dev.docket.core;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The input columns whose text travels with each case, beside its fields. They are matched as
 * headers are, and {@code id} means the case's id.
 *
 * @param keep the columns copied into the verdicts
 * @param groupBy the column that verdicts are counted by
 * @param key the columns that say whom a record is about, for a source that remembers; else empty
 */
public record Carried(List<String> keep, Optional<String> groupBy, List<String> key) {
  public static final Carried NONE = new Carried(List.of(), Optional.empty(), List.of());

  /** Returns the columns in the order of {@link Case#carried}: kept, group, key. */
  public List<String> columns() {
    List<String> all = new ArrayList<>(keep);
    if (groupBy.isPresent()) {
      all.add(groupBy.get());
    }
    all.addAll(key);
    return all;
  }

  /** Returns a case's group; empty if it has none. */
  public String groupOf(Case subject) {
    return groupBy.isPresent() ? subject.carried(keep.size()) : "";
  }

  /**
   * Returns the order of groups' names, in which two spellings of one group are equal. Where
   * records are remembered a group is a team, which stays the same when a file writes its name in
   * capitals.
   */
  public Comparator<String> groupOrder() {
    return key.isEmpty()
        ? Comparator.naturalOrder()
        : Comparator.comparing(
            name -> Normalizer.normalize(name, Normalizer.Form.NFC), String.CASE_INSENSITIVE_ORDER);
  }

  /** Returns the text of one of a case's {@link #key()} columns. */
  public String keyOf(Case subject, int index) {
    return subject.carried(keep.size() + (groupBy.isPresent() ? 1 : 0) + index);
  }
}
