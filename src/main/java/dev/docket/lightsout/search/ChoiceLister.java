package dev.docket.lightsout.search;

/** A way to list the sparsest choices of one quarter. Each pass reaches further than the last. */
sealed interface ChoiceLister permits WalshLister, InformationSetLister {
  /** The cost of a pass that cannot be made. No budget affords it, and sums do not overflow. */
  long IMPOSSIBLE = 1L << 59;

  /** Returns about how many steps the next pass takes. */
  long cost();

  /** Returns the most choices that the next pass lists. */
  long capacity();

  /** Makes the next pass, and charges it to the budget. */
  ChoiceList next(SearchBudget budget);
}
