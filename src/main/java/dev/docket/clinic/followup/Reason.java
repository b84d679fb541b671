package dev.docket.clinic.followup;

import static dev.docket.messages.Bundles.FOLLOW_UP;

import dev.docket.core.Message;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * One reason to list a patient.
 *
 * @param message says it with its figures; its code is the reason's code in the output
 * @param urgency ranks patients within a priority, highest first
 */
public record Reason(Kind kind, Message message, double urgency) {
  /** The kinds of reason. Histories store their codes. */
  public enum Kind {
    SEVERE_PRESSURE(Priority.ACT),
    HIGH_PRESSURE(Priority.ACT),
    PAST_DUE(Priority.CONFIRM_OUTCOME),
    LEFT_ROSTER(Priority.CONFIRM_OUTCOME),
    WEIGHED_AFTER_OUTCOME(Priority.CONFIRM_OUTCOME),
    UNPLACED_ENDING(Priority.CONFIRM_OUTCOME),
    WEIGHT_LOSS(Priority.ACT),
    RAPID_GAIN(Priority.ACT),
    FALLING_WEIGHT(Priority.ACT),
    POST_TERM(Priority.ACT),
    DOUBTED_WEIGHT(Priority.CONFIRM_WEIGHT),
    REJECTED_RECORD(Priority.CHECK_RECORD),
    CONFLICTING_DATING(Priority.CHECK_RECORD),
    NOT_ASSESSED(Priority.CHECK_RECORD),
    UNUSUAL_GAIN(Priority.CHECK_RECORD),
    UNUSUAL_HEIGHT(Priority.CHECK_RECORD),
    UNUSABLE_PRESSURE(Priority.CHECK_RECORD),
    NOT_WEIGHED(Priority.OVERDUE),
    NEVER_WEIGHED(Priority.OVERDUE),
    BELOW_RANGE(Priority.NEXT_VISIT),
    ABOVE_RANGE(Priority.NEXT_VISIT);

    private final Priority priority;
    private final String code = name().toLowerCase(Locale.ROOT).replace('_', '-');

    Kind(Priority priority) {
      this.priority = priority;
    }

    Reason because(double urgency, Object... figures) {
      return new Reason(this, FOLLOW_UP.get(code, figures), urgency);
    }
  }

  public Priority priority() {
    return kind.priority;
  }

  /** Tells whether a stored code is that of a reason to act. */
  public static boolean isAlarm(String code) {
    return Arrays.stream(Kind.values())
        .anyMatch(kind -> kind.code.equals(code) && kind.priority == Priority.ACT);
  }

  /** Returns the priority that a reason's message stands for. */
  public static Priority priorityOf(Message reason) {
    return Kind.valueOf(reason.code().toUpperCase(Locale.ROOT).replace('-', '_')).priority;
  }

  /** Tells whether it comes before {@code overdue}. */
  boolean isPressing() {
    return priority().place() < Priority.OVERDUE.place();
  }

  static List<String> codes(Set<Kind> kinds) {
    return kinds.stream().map(kind -> kind.code).toList();
  }

  static Set<Kind> kinds(List<Reason> reasons) {
    Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    reasons.forEach(reason -> kinds.add(reason.kind));
    return kinds;
  }
}
