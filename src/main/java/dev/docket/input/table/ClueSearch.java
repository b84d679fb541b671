package dev.docket.input.table;

import dev.docket.core.Block;
import dev.docket.input.value.Clues;
import dev.docket.input.value.FileConventions;

/** Looks through a file for the first date or number that can be read only one way. */
public final class ClueSearch implements Pass {
  private final Clues open;
  private final Clues found;

  public ClueSearch(Clues open, FileConventions given) {
    this.open = open;
    this.found = new Clues(given);
  }

  /** Tells whether this search has all that another table of the file could get from one. */
  public boolean serves(Clues other) {
    return wantsMore() || other.areSettledBy(found);
  }

  @Override
  public void take(Block block) {
    FirstRows rows = new FirstRows();
    block.parse(rows);
    rows.show(found);
  }

  @Override
  public boolean wantsMore() {
    return !open.areSettledBy(found);
  }

  @Override
  public Clues lookThrough(Clues other, FileConventions given) {
    return found;
  }
}
