package dev.docket.core;

import java.util.List;
import java.util.Map;

/**
 * What a source has to say of a run as a whole.
 *
 * @param facts more keys for {@code summary.json}: texts, numbers, booleans, dates, lists and maps
 */
public record Findings(Map<String, Object> facts, List<Notice> notices, List<Listing> listings) {
  public static final Findings NONE = new Findings(Map.of(), List.of(), List.of());

  /**
   * A sentence for the top of every summary.
   *
   * @param failing whether it is a fault, which gets a banner and makes the exit status 1
   */
  public record Notice(Message message, boolean failing) {}
}
