package dev.docket.lightsout.generator;

import java.util.ArrayList;
import java.util.List;

/**
 * Takes from several pools alike: their counts differ by at most one, until a pool runs dry. What
 * does not go round is spaced evenly along the pools, so that a small set still spans its band.
 */
final class EvenSpread implements Pool {
  private static final class Share {
    final Pool pool;
    int taken;
    boolean dry;

    Share(Pool pool) {
      this.pool = pool;
    }

    int take(int wanted) {
      int got = pool.take(wanted);
      taken += got;
      dry = got < wanted;
      return got;
    }
  }

  private final List<Share> open = new ArrayList<>();

  EvenSpread(List<? extends Pool> pools) {
    for (Pool pool : pools) {
      open.add(new Share(pool));
    }
  }

  @Override
  public int take(int wanted) {
    int left = wanted;
    while (left > 0 && !open.isEmpty()) {
      List<Share> behind = behind();
      int each = behind.size() == open.size() ? Math.max(1, left / open.size()) : 1;
      int turns = Math.min(left, behind.size());
      for (int turn = 0; turn < turns; turn++) {
        left -= behind.get((int) ((2L * turn + 1) * behind.size() / (2L * turns))).take(each);
      }
      open.removeIf(share -> share.dry);
    }
    return wanted - left;
  }

  /** Returns the open pools that have given the fewest. */
  private List<Share> behind() {
    List<Share> behind = new ArrayList<>();
    for (Share share : open) {
      if (!behind.isEmpty() && share.taken < behind.get(0).taken) {
        behind.clear();
      }
      if (behind.isEmpty() || share.taken == behind.get(0).taken) {
        behind.add(share);
      }
    }
    return behind;
  }
}
