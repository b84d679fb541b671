package dev.docket.report.html;

import dev.docket.core.Case;
import dev.docket.core.Verdict;
import dev.docket.core.VerdictKind;
import java.util.function.Supplier;

/** The cases of one evaluator that are drawn one by one, each on a card. */
public interface Gallery {
  String title();

  /** Explains the drawings. */
  Html legend();

  boolean draws(VerdictKind kind);

  /** Returns how many cards there are at most. */
  int most();

  /** Returns the heading that a case's card stands under; empty for none. */
  default String chapter(Case subject) {
    return "";
  }

  /** Tells whether all the cases about one subject get one card, that of the most urgent. */
  default boolean oncePerId() {
    return false;
  }

  /**
   * Returns a way to draw a case later. A few thousand of these are kept, so one must hold on to a
   * few kilobytes at most, and never to the case or its verdict.
   */
  Supplier<Html> picture(Case subject, Verdict verdict);
}
