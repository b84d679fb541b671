package dev.docket.weightgain;

import dev.docket.core.Message;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;

/** What deserves a look in a verdict, or why a visit is unrated. */
public enum Warning {
  UNUSUAL_HEIGHT,
  UNUSUAL_WEIGHT,
  UNUSUAL_GAIN,
  WEIGHT_LOSS,
  ADOLESCENT,
  AMBIGUOUS_WEEKS,
  DATING_DIFFERS,
  NO_GESTATIONAL_AGE,
  TRIPLETS,
  UNDERWEIGHT_TWINS,
  TWINS_NOT_COVERED,
  OUTSIDE_TABLE,
  CONFLICTING_DATING,
  BEYOND_TERM,
  AFTER_END_DATE,
  // These arise only where several records make one visit, which need not be complete.
  NO_HEIGHT,
  NO_PRE_WEIGHT,
  CONFLICTING_WEIGHTS,
  ESTIMATED_PRE_WEIGHT,
  DOUBTED_WEIGHT,
  CONFLICTING_HEIGHTS,

  // This arises only with a history.
  CORRECTED_WEIGHT;

  // A Message is immutable, but the checker cannot see that through its bundle's cache.
  @SuppressWarnings("ImmutableEnumChecker")
  private final Message message =
      GainMessages.get(name().toLowerCase(Locale.ROOT).replace('_', '-'));

  /** Returns the codes of the warnings from the first to {@code last}. */
  public static List<String> codesUpTo(Warning last) {
    List<String> codes = new ArrayList<>();
    for (Warning warning : EnumSet.range(UNUSUAL_HEIGHT, last)) {
      codes.add(warning.message.code());
    }
    return List.copyOf(codes);
  }

  /** Tells whether it can be the reason that a visit is unrated. */
  public boolean preventsRating() {
    return this == AMBIGUOUS_WEEKS
        || (compareTo(NO_GESTATIONAL_AGE) >= 0 && compareTo(CONFLICTING_WEIGHTS) <= 0);
  }

  public Message message() {
    return message;
  }
}
