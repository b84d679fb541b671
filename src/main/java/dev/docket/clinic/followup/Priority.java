package dev.docket.clinic.followup;

import dev.docket.core.Severity;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** How pressing a patient's case is. She is listed under that of her first reason. */
public enum Priority {
  CONFIRM_OUTCOME("confirm-outcome", 2, Severity.ATTENTION),
  ACT("act", 0, Severity.SERIOUS),
  CONFIRM_WEIGHT("confirm-weight", 1, Severity.ATTENTION),
  CHECK_RECORD("check-record", 3, Severity.ATTENTION),
  OVERDUE("overdue", 4, Severity.ATTENTION),
  NEXT_VISIT("next-visit", 5, Severity.FINE),
  /** She has been reached about all her reasons, and is left in peace until a set day. */
  WAITING("waiting", 6, Severity.FINE);

  private final String word;
  private final int place;
  private final Severity severity;

  Priority(String word, int place, Severity severity) {
    this.word = word;
    this.place = place;
    this.severity = severity;
  }

  /** Returns them in the order in which the list shows them. */
  public static List<Priority> asListed() {
    return Stream.of(values()).sorted(Comparator.comparingInt(Priority::place)).toList();
  }

  static Priority of(String word) {
    return Stream.of(values()).filter(one -> one.word.equals(word)).findFirst().orElseThrow();
  }

  /** Returns its name in the output; its label is the listing's message {@code priority.WORD}. */
  public String word() {
    return word;
  }

  /** Returns where the list shows it, from 0. */
  public int place() {
    return place;
  }

  public Severity severity() {
    return severity;
  }
}
