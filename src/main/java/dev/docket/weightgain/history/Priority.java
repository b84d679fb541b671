package dev.docket.weightgain.history;

import dev.docket.core.Severity;

/** Why a patient is on the follow-up list. She is listed under the first one that fits. */
public enum Priority {
  CONFIRM_OUTCOME("confirm-outcome", 1, Severity.ATTENTION),
  ACT("act", 0, Severity.SERIOUS),
  CHECK_RECORD("check-record", 2, Severity.ATTENTION),
  OVERDUE("overdue", 3, Severity.ATTENTION),
  NEXT_VISIT("next-visit", 4, Severity.FINE);

  private final String word;
  private final int place;
  private final Severity severity;

  Priority(String word, int place, Severity severity) {
    this.word = word;
    this.place = place;
    this.severity = severity;
  }

  /** Returns its name in the output; its label is the listing's message {@code priority.WORD}. */
  public String word() {
    return word;
  }

  /** Returns where the list shows it, from 0: {@code act} comes first there. */
  public int place() {
    return place;
  }

  public Severity severity() {
    return severity;
  }
}
