package dev.docket.lightsout;

import dev.docket.core.Message;
import java.util.List;

/** How hard a puzzle is: its fewest taps, as a share of its size's rank (cells − nullity). */
public enum Difficulty {
  EASY("easy"),
  MEDIUM("medium"),
  HARD("hard");

  /** Every difficulty's {@link #word()}, easiest first. */
  public static final List<String> WORDS = List.of(EASY.word, MEDIUM.word, HARD.word);

  private final String word;

  Difficulty(String word) {
    this.word = word;
  }

  static Difficulty of(int taps, int rank) {
    if (taps <= EASY.mostTaps(rank)) {
      return EASY;
    }
    return taps <= MEDIUM.mostTaps(rank) ? MEDIUM : HARD;
  }

  /** Returns its name in verdicts and options. */
  public String word() {
    return word;
  }

  /** Returns its name for people. */
  public Message label() {
    return LightsOutMessages.get("difficulty." + word);
  }

  /** Returns the fewest taps that it takes in, on a size of this rank. */
  public int leastTaps(int rank) {
    return switch (this) {
      case EASY -> 1;
      case MEDIUM -> EASY.mostTaps(rank) + 1;
      case HARD -> MEDIUM.mostTaps(rank) + 1;
    };
  }

  /** Returns the most taps that it takes in, on a size of this rank. */
  public int mostTaps(int rank) {
    return switch (this) {
      case EASY -> rank / 5;
      case MEDIUM -> 2 * rank / 5;
      case HARD -> rank;
    };
  }
}
