package dev.docket.clinic.followup;

import dev.docket.clinic.record.ListState;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One patient's record, and why she is or is not on the list.
 *
 * @param row null if she is not listed; the standing then says why
 * @param states each change of her place on the list so far
 */
public record PatientReport(Standing standing, @Nullable FollowUp row, List<ListState> states) {
  /**
   * Returns everything that is stored about her, as one map for each item. The key {@code type}
   * says what the item is. Values are texts, numbers, booleans and dates.
   *
   * @param linkedKey the CNS that is linked to her CPF; null if there is none
   */
  public List<Map<String, Object>> everything(@Nullable String linkedKey) {
    return new StoredItems(standing.timeline().patient(), linkedKey, states).all();
  }
}
