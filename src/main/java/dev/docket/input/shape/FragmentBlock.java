package dev.docket.input.shape;

import dev.docket.core.Block;
import dev.docket.core.Records;

/** Marks a block of a shape that {@linkplain Shape#makesFragments makes fragments}. */
public record FragmentBlock(Block rows) implements Block {
  @Override
  public void parse(Records out) {
    rows.parse(out);
  }

  @Override
  public long size() {
    return rows.size();
  }
}
