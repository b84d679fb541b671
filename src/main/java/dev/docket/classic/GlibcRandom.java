package dev.docket.classic;

/**
 * The {@code rand()} of the GNU C library, so that a seed draws the board that it drew in the
 * original C program: r(i) = r(i − 31) + r(i − 3), modulo 2<sup>32</sup>, without its lowest bit.
 */
final class GlibcRandom {
  private static final int LONG_LAG = 31;
  private static final int SHORT_LAG = 3;
  private static final int DISCARDED = 10 * LONG_LAG;

  private final int[] state = new int[LONG_LAG];
  private int rear;

  GlibcRandom(int seed) {
    state[0] = seed == 0 ? 1 : seed;
    for (int i = 1; i < LONG_LAG; i++) {
      state[i] = Math.floorMod(16807L * state[i - 1], Integer.MAX_VALUE);
    }
    for (int i = 0; i < DISCARDED; i++) {
      next();
    }
  }

  int next() {
    int front = (rear + SHORT_LAG) % LONG_LAG;
    state[front] += state[rear];
    rear = (rear + 1) % LONG_LAG;
    return state[front] >>> 1;
  }

  /** Returns a number from {@code low} to {@code high}, both included. */
  int between(int low, int high) {
    return low + (int) ((next() * (high - low + 1L)) >> 31);
  }
}
