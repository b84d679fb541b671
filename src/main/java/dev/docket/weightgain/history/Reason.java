package dev.docket.weightgain.history;

import dev.docket.core.Message;

/**
 * One reason to list a patient.
 *
 * @param urgency ranks patients within a priority, highest first
 */
record Reason(Priority priority, Message message, double urgency) {
  static Reason of(Priority priority, double urgency, String code, Object... figures) {
    return new Reason(priority, Text.HISTORY.get(code, figures), urgency);
  }
}
