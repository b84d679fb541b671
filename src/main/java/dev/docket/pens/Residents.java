package dev.docket.pens;

import dev.docket.core.Move;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What is known of a reserve's animals one by one: their names, and the pens they came from. */
public final class Residents {
  static final Residents UNKNOWN = new Residents(new int[0], List.of(), List.of());

  /** Where the animals stand, as {@link PackedPens} in reading order. */
  private final int[] pens;

  private final List<String> names;
  private final List<Position> earlierPens;

  /** Each list is empty, or has one item for each animal in reading order. */
  Residents(Grid animals, List<String> names, List<Position> earlierPens) {
    this(PackedPens.in(animals), names, earlierPens);
  }

  private Residents(int[] pens, List<String> names, List<Position> earlierPens) {
    this.pens = pens;
    this.names = names;
    this.earlierPens = earlierPens;
  }

  public boolean areNamed() {
    return !names.isEmpty();
  }

  boolean haveEarlierPens() {
    return !earlierPens.isEmpty();
  }

  /** Returns the name of the animal in a pen; empty if the pen or the name is. */
  public String nameAt(Position pen) {
    int index = areNamed() ? Arrays.binarySearch(pens, PackedPens.of(pen)) : -1;
    return index < 0 ? "" : names.get(index);
  }

  /** Returns, for each animal that has changed pens, the move that would take it back. */
  List<Move> waysBack() {
    List<Move> ways = new ArrayList<>();
    for (int i = 0; i < earlierPens.size(); i++) {
      if (PackedPens.of(earlierPens.get(i)) != pens[i]) {
        ways.add(new Move(PackedPens.position(pens[i]), earlierPens.get(i)));
      }
    }
    return ways;
  }

  /** Returns the names that two or more animals have. */
  List<String> sharedNames() {
    Set<String> seen = new HashSet<>();
    return names.stream().filter(name -> !name.isEmpty() && !seen.add(name)).distinct().toList();
  }
}
