package dev.docket.clinic.followup;

import dev.docket.core.Severity;
import java.util.stream.Stream;

/** How pressing a patient's case is. She is listed under that of her first reason. */
public enum Priority {
  ACT("act", Severity.SERIOUS),
  CONFIRM_WEIGHT("confirm-weight", Severity.ATTENTION),
  CONFIRM_OUTCOME("confirm-outcome", Severity.ATTENTION),
  CHECK_RECORD("check-record", Severity.ATTENTION),
  OVERDUE("overdue", Severity.ATTENTION),
  NEXT_VISIT("next-visit", Severity.FINE),
  /** She has been reached about all her reasons, and is left in peace until a set day. */
  WAITING("waiting", Severity.FINE);

  private final String word;
  private final Severity severity;

  Priority(String word, Severity severity) {
    this.word = word;
    this.severity = severity;
  }

  static Priority of(String word) {
    return Stream.of(values()).filter(one -> one.word.equals(word)).findFirst().orElseThrow();
  }

  /** Returns its name in the output; its label is the listing's message {@code priority.WORD}. */
  public String word() {
    return word;
  }

  /** Returns where the list shows it, from 0. */
  @SuppressWarnings("EnumOrdinal") // They are declared in the list's order.
  public int place() {
    return ordinal();
  }

  public Severity severity() {
    return severity;
  }
}
