package dev.docket.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a source has to say of a run as a whole.
 *
 * @param facts more keys for {@code summary.json}: texts, numbers, booleans, dates, lists and maps
 */
public record Findings(
    Map<String, Object> facts, List<Notice> notices, List<Listing> listings, Work work) {
  public static final Findings NONE = new Findings(Map.of(), List.of(), List.of());

  /** What a source did, which decides whether a run with no verdict has failed. */
  public enum Work {
    /** It gave cases to judge. */
    CASES,
    /** It also stored its records, so a record that gets no verdict is still of use. */
    STORED,
    /** It passed over files that it had stored before, so there may be no record at all. */
    PASSED_OVER,
    /** It read no records. Its first notice says what it covers. */
    OVERVIEW
  }

  public Findings(Map<String, Object> facts, List<Notice> notices, List<Listing> listings) {
    this(facts, notices, listings, Work.CASES);
  }

  /** Returns these findings with more notices after their own. */
  public Findings with(List<Notice> more) {
    List<Notice> all = new ArrayList<>(notices);
    all.addAll(more);
    return new Findings(facts, all, listings, work);
  }

  /**
   * A sentence for the top of every summary.
   *
   * @param failing whether it is a fault, which gets a banner and makes the exit status 1
   * @param groups the groups that it is about, whose own pages may show it; else empty
   */
  public record Notice(Message message, boolean failing, Set<String> groups) {
    public Notice(Message message, boolean failing) {
      this(message, failing, Set.of());
    }
  }
}
