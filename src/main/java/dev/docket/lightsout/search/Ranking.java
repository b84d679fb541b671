package dev.docket.lightsout.search;

/** What is known so far of one part's lightest choices, and the cheapest way to learn more. */
final class Ranking {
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

  private final Part part;
  private final Lister transform;
  private final Lister informationSets;
  private final Budget budget;
  private final Heap heap;
  private Method method;
  private Shortlist list = Shortlist.NOTHING_KNOWN;
  private long claimedChoices;

  Ranking(Part part, Method method, long longest, Budget budget, Heap heap) {
    this.part = part;
    this.method = method;
    this.transform = new WalshLister(part, longest);
    this.informationSets = new InformationSetLister(part, longest);
    this.budget = budget;
    this.heap = heap;
  }

  Part part() {
    return part;
  }

  Shortlist list() {
    return list;
  }

  /** Returns about how many steps {@link #lengthen} takes. */
  long lengtheningCost() {
    return affordableCost(nextLister());
  }

  /** Makes one more pass over the part. The list's ceiling usually rises, and never falls. */
  void lengthen() {
    Lister lister = nextLister();
    if (lister instanceof WalshLister) {
      method = Method.TRANSFORM;
    }
    long choices = Math.max(claimedChoices, lister.capacity());
    heap.claim((choices - claimedChoices) * Shortlist.BYTES_PER_CHOICE);
    claimedChoices = choices;
    Shortlist longer = lister.next(budget);
    if (longer.ceiling() >= list.ceiling()) {
      list = longer;
    }
  }

  private Lister nextLister() {
    return switch (method) {
      case TRANSFORM -> transform;
      case INFORMATION_SETS -> informationSets;
      case CHEAPEST ->
          affordableCost(transform) == Lister.IMPOSSIBLE
                  || affordableCost(informationSets) * TRANSFORM_ADVANTAGE < transform.cost()
              ? informationSets
              : transform;
    };
  }

  private long affordableCost(Lister lister) {
    long cost = lister.cost();
    return budget.affordsPass(cost) ? cost : Lister.IMPOSSIBLE;
  }
}
