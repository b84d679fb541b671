package dev.docket.lightsout.search;

/**
 * Rejects, without counting, nearly all pairs of choices on two quarters that have too many taps.
 * It never rejects a pair that is sparse enough.
 *
 * <p>If two counts add up to less than x + y, the first is under x or the second is under y. So a
 * sparse pair has a very sparse member, and those are few enough for two bitmaps that stay in
 * cache.
 */
final class Sieve {
  static final Sieve OPEN = new Sieve(Bitmap.FULL, Bitmap.FULL);

  private final Bitmap first;
  private final Bitmap second;

  private Sieve(Bitmap first, Bitmap second) {
    this.first = first;
    this.second = second;
  }

  /**
   * Makes a sieve for pairs of at most {@code mostTaps}. It raises x and y from the lists' floors,
   * each time on the side that adds fewer choices.
   *
   * @return the open sieve if the lists are too short, or it would take over {@code worth} steps
   */
  static Sieve of(
      ChoiceList first, ChoiceList second, int mostTaps, long worth, SearchBudget budget) {
    Prefix x = new Prefix(first);
    Prefix y = new Prefix(second);
    while (x.ceiling() + y.ceiling() <= mostTaps) {
      Prefix smaller = x.nextSize() <= y.nextSize() ? x : y;
      if (smaller.nextSize() > worth / Bitmap.COST_PER_CHOICE / 2) {
        return OPEN;
      }
      smaller.extend();
    }
    budget.spend((x.size + y.size) * Bitmap.COST_PER_CHOICE);
    return new Sieve(x.toBitmap(), y.toBitmap());
  }

  /**
   * Returns the first i, from {@code from} on, for which the pair ({@code x ^ xs[i]}, {@code y ^
   * ys[i]}) may be sparse enough; the arrays' length if there is none.
   */
  int nextPassing(long x, long y, long[] xs, long[] ys, int from) {
    for (int i = from; i < xs.length; i++) {
      if (((first.probe(x ^ xs[i]) | second.probe(y ^ ys[i])) & 1) != 0) {
        return i;
      }
    }
    return xs.length;
  }

  /** The first few buckets of a list. */
  private static final class Prefix {
    private final ChoiceList list;
    private int buckets;
    private long size;

    Prefix(ChoiceList list) {
      this.list = list;
    }

    /** Returns the count that every choice outside this prefix reaches. */
    int ceiling() {
      return buckets < list.counts().length ? list.counts()[buckets] : list.ceiling();
    }

    long nextSize() {
      return buckets < list.counts().length
          ? size + list.withCount(ceiling()).length
          : Long.MAX_VALUE;
    }

    void extend() {
      size = nextSize();
      buckets++;
    }

    Bitmap toBitmap() {
      Bitmap bitmap = new Bitmap(size);
      for (int i = 0; i < buckets; i++) {
        for (long choice : list.withCount(list.counts()[i])) {
          bitmap.add(choice);
        }
      }
      return bitmap;
    }
  }

  /** A Bloom filter in which a choice sets two bits of one word. */
  private static final class Bitmap {
    static final Bitmap FULL = new Bitmap(new long[] {-1});
    static final int COST_PER_CHOICE = 10;

    private static final int MOST_WORDS = 1 << 18;

    /** 2<sup>64</sup> over the golden ratio, which spreads a choice over the high bits. */
    private static final long SPREAD = 0x9e3779b97f4a7c15L;

    private final long[] words;

    Bitmap(long choices) {
      this(new long[(int) Math.min(MOST_WORDS, Long.highestOneBit(choices + 64) * 4)]);
    }

    private Bitmap(long[] words) {
      this.words = words;
    }

    void add(long choice) {
      long hash = choice * SPREAD;
      words[(int) (hash >>> 46) & (words.length - 1)] |= 1L << (hash >>> 40) | 1L << (hash >>> 34);
    }

    /** Returns a word whose lowest bit is set if the choice may have been added. */
    long probe(long choice) {
      long hash = choice * SPREAD;
      long word = words[(int) (hash >>> 46) & (words.length - 1)];
      return word >>> (hash >>> 40) & word >>> (hash >>> 34);
    }
  }
}
