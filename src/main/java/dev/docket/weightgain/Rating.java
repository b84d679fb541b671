package dev.docket.weightgain;

import dev.docket.core.Decimal;
import dev.docket.core.Severity;
import dev.docket.core.VerdictKind;

/** Where a gain stands against its range. */
public enum Rating {
  INSUFFICIENT("insufficient", Severity.ATTENTION),
  NORMAL("normal", Severity.FINE),
  EXCESSIVE("excessive", Severity.ATTENTION),
  UNRATED("unrated", Severity.UNKNOWN);

  @SuppressWarnings("ImmutableEnumChecker") // A record of a string and an enum.
  private final VerdictKind kind;

  Rating(String name, Severity severity) {
    kind = new VerdictKind(name, severity);
  }

  static Rating of(Decimal gain, Interval range) {
    if (gain.isLessThan(range.min())) {
      return INSUFFICIENT;
    }
    return gain.isGreaterThan(range.max()) ? EXCESSIVE : NORMAL;
  }

  public VerdictKind kind() {
    return kind;
  }
}
