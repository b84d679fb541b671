package dev.docket.lightsout.search;

/** Lists a quarter's sparsest choices by counting the taps of every one. It suits any board. */
final class WalshLister implements ChoiceLister {
  private static final int GROWTH = 8;
  private static final int COST_PER_LISTED_CHOICE = 40;

  private final Quarter quarter;
  private final WalshTransform transform;
  private final long longest;
  private long capacity;
  private boolean finished;

  WalshLister(Quarter quarter, long longest) {
    this.quarter = quarter;
    this.transform = new WalshTransform(quarter);
    this.longest = Math.min(longest, 1L << Math.min(quarter.rank(), 32));
    // This is 1 choice in 128 at rank 28, and is seldom too few for a random board at any rank.
    this.capacity = Math.min(this.longest, 2L << (quarter.rank() * 5 / 7));
  }

  @Override
  public long cost() {
    return finished ? IMPOSSIBLE : transform.cost() + capacity * COST_PER_LISTED_CHOICE;
  }

  @Override
  public long capacity() {
    return capacity;
  }

  @Override
  public ChoiceList next(SearchBudget budget) {
    budget.spend(cost());
    ChoiceList.Builder list = new ChoiceList.Builder(quarter, ChoiceList.NO_CEILING, capacity);
    transform.run(list);
    finished = capacity == longest;
    capacity = Math.min(longest, capacity * GROWTH);
    return list.build();
  }
}
