package dev.docket.lightsout;

import dev.docket.core.Message;
import dev.docket.lightsout.rules.RulesProfile;
import java.util.List;
import java.util.Locale;

/** How hard a puzzle is: its fewest taps, as a share of its rules' rank. */
public enum Difficulty {
  EASY,
  MEDIUM,
  HARD;

  /** Every difficulty's {@link #word()}, easiest first. */
  public static final List<String> WORDS = List.of(EASY.word, MEDIUM.word, HARD.word);

  private final String word = name().toLowerCase(Locale.ROOT);

  static Difficulty of(int taps, RulesProfile profile) {
    if (taps <= EASY.mostTaps(profile)) {
      return EASY;
    }
    return taps <= MEDIUM.mostTaps(profile) ? MEDIUM : HARD;
  }

  /** Returns its name in verdicts and options. */
  public String word() {
    return word;
  }

  /** Returns its name for people. */
  public Message label() {
    return LightsOutMessages.get("difficulty." + word);
  }

  /** Returns the fewest taps that a puzzle of this difficulty needs. */
  public int leastTaps(RulesProfile profile) {
    return switch (this) {
      case EASY -> 1;
      case MEDIUM -> EASY.mostTaps(profile) + 1;
      case HARD -> MEDIUM.mostTaps(profile) + 1;
    };
  }

  /** Returns the most taps that a puzzle of this difficulty needs. */
  public int mostTaps(RulesProfile profile) {
    // A rank such as 10/3 is not exact as a double, and a whole fifth of it must not round down.
    double fifth = (profile.states() - 1) * profile.rank() / 5 + 1e-9;
    return switch (this) {
      case EASY -> (int) fifth;
      case MEDIUM -> (int) (2 * fifth);
      case HARD -> profile.mostTaps();
    };
  }
}
