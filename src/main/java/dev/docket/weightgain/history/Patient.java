package dev.docket.weightgain.history;

import java.util.List;

/**
 * All that the history holds of one woman.
 *
 * @param storedLabels her {@link Labels}, left unparsed because few callers need them
 */
record Patient(String key, String storedLabels, List<Entry> entries) {
  Labels labels() {
    return Labels.parse(storedLabels);
  }
}
