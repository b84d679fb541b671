package dev.docket.lightsout.search;

/** What is known so far of one quarter's sparsest choices, and the cheapest way to learn more. */
final class ChoiceRanking {
  /**
   * Information sets get nowhere on a random board, so they go first only while they cost a small
   * fraction of the transform.
   */
  private static final int TRANSFORM_ADVANTAGE = 8;

  /** Which listers a search may use. Tests force each in turn. */
  enum Method {
    CHEAPEST,
    TRANSFORM,
    INFORMATION_SETS
  }

  private final Quarter quarter;
  private final ChoiceLister transform;
  private final ChoiceLister informationSets;
  private final SearchBudget budget;
  private final HeapClaim heap;
  private Method method;
  private ChoiceList list = ChoiceList.NOTHING_KNOWN;
  private long claimedChoices;

  ChoiceRanking(Quarter quarter, Method method, long longest, SearchBudget budget, HeapClaim heap) {
    this.quarter = quarter;
    this.method = method;
    this.transform = new WalshLister(quarter, longest);
    this.informationSets = new InformationSetLister(quarter, longest);
    this.budget = budget;
    this.heap = heap;
  }

  Quarter quarter() {
    return quarter;
  }

  ChoiceList list() {
    return list;
  }

  /** Returns about how many steps {@link #lengthen} takes. */
  long lengtheningCost() {
    return affordableCost(nextLister());
  }

  /** Makes one more pass over the quarter. The list's ceiling usually rises, and never falls. */
  void lengthen() {
    ChoiceLister lister = nextLister();
    if (lister instanceof WalshLister) {
      method = Method.TRANSFORM;
    }
    long choices = Math.max(claimedChoices, lister.capacity());
    heap.claim((choices - claimedChoices) * ChoiceList.BYTES_PER_CHOICE);
    claimedChoices = choices;
    ChoiceList longer = lister.next(budget);
    if (longer.ceiling() >= list.ceiling()) {
      list = longer;
    }
  }

  private ChoiceLister nextLister() {
    return switch (method) {
      case TRANSFORM -> transform;
      case INFORMATION_SETS -> informationSets;
      case CHEAPEST ->
          affordableCost(transform) == ChoiceLister.IMPOSSIBLE
                  || affordableCost(informationSets) * TRANSFORM_ADVANTAGE < transform.cost()
              ? informationSets
              : transform;
    };
  }

  private long affordableCost(ChoiceLister lister) {
    long cost = lister.cost();
    return budget.affordsPass(cost) ? cost : ChoiceLister.IMPOSSIBLE;
  }
}
