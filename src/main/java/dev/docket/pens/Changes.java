package dev.docket.pens;

import dev.docket.core.Message;
import dev.docket.core.Move;
import dev.docket.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/** What has changed in a reserve since its previous layout. */
public final class Changes {
  private Changes() {}

  /** Counts the pens that hold an animal in one layout and not in the other. */
  static int between(Grid one, Grid other) {
    return PackedPens.countOnlyIn(one, other) + PackedPens.countOnlyIn(other, one);
  }

  /**
   * Says which animals have moved or, where that is not known, which pens were emptied and filled.
   *
   * @param most how many changes to say; a last item counts the rest
   * @return nothing if there is no previous layout
   */
  public static List<Message> in(Reserve reserve, int most) {
    List<Message> all = all(reserve);
    List<Message> said = new ArrayList<>(all.subList(0, Math.min(all.size(), most)));
    if (all.size() > most) {
      said.add(PenMessages.more(all.size() - most));
    }
    return said;
  }

  private static List<Message> all(Reserve reserve) {
    Grid previous = reserve.previous();
    LineNames labels = reserve.labels();
    if (previous == null) {
      return List.of();
    }
    if (reserve.residents().haveEarlierPens()) {
      List<Move> waysBack = reserve.residents().waysBack();
      return PackedPens.onDemand(
          waysBack.size(),
          index -> {
            Move back = waysBack.get(index);
            String name = reserve.residents().nameAt(back.from());
            Object animal = name.isEmpty() ? PenMessages.get("an-animal") : name;
            return PenMessages.get("went", animal, labels.pen(back.to()), labels.pen(back.from()));
          });
    }
    int[] emptied = PackedPens.onlyIn(previous, reserve.animals());
    int[] filled = PackedPens.onlyIn(reserve.animals(), previous);
    return PackedPens.onDemand(
        emptied.length + filled.length,
        index -> {
          boolean left = index < emptied.length;
          int pen = left ? emptied[index] : filled[index - emptied.length];
          return PenMessages.get(
              left ? "emptied" : "filled", labels.briefPen(PackedPens.position(pen)));
        });
  }
}
