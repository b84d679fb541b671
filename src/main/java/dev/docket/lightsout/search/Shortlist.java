package dev.docket.lightsout.search;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * <i>All</i> the choices of one part that have fewer taps than a ceiling, bucketed by their count.
 * Every lower bound rests on that word: a choice that is not here has at least {@code ceiling}.
 */
final class Shortlist {
  /** The ceiling of a list that holds every choice. Sums of a few do not overflow. */
  static final int NO_CEILING = Integer.MAX_VALUE / 8;

  /** A choice is a {@code long}, in a bucket that may be a third empty. */
  static final int BYTES_PER_CHOICE = 12;

  static final Shortlist NOTHING_KNOWN = new Shortlist(0, 0, new int[0], new long[0][]);

  private static final long[] NONE = {};

  private final int ceiling;
  private final long lightest;
  private final int[] counts;
  private final long[][] buckets;

  private Shortlist(int ceiling, long lightest, int[] counts, long[][] buckets) {
    this.lightest = lightest;
    this.ceiling = ceiling;
    this.counts = counts;
    this.buckets = buckets;
  }

  int ceiling() {
    return ceiling;
  }

  /** Returns the lightest choice that was met, even if it was too heavy to be listed. */
  long lightest() {
    return lightest;
  }

  /** Returns a count that no choice of the part is below. */
  int floor() {
    return counts.length == 0 ? ceiling : counts[0];
  }

  /** Returns the counts that some listed choice has, rising. The caller must not change them. */
  int[] counts() {
    return counts;
  }

  /** Returns the listed choices with exactly this many taps. The caller must not change them. */
  long[] withCount(int count) {
    int at = Arrays.binarySearch(counts, count);
    return at < 0 ? NONE : buckets[at];
  }

  /** Collects choices, and lowers its ceiling whenever it holds too many. */
  static final class Builder {
    private final @Nullable Bucket[] byCount;
    private final long capacity;
    private int ceiling;
    private int heaviest;
    private long size;
    private long lightest;
    private int fewest = NO_CEILING;

    Builder(Part part, int ceiling, long capacity) {
      this.byCount = new Bucket[part.cells() + 1];
      this.ceiling = ceiling;
      this.capacity = capacity;
    }

    int ceiling() {
      return ceiling;
    }

    /** Meets a choice. One that is under the ceiling is listed, and must not be given twice. */
    void add(long choice, int count) {
      if (count < fewest) {
        fewest = count;
        lightest = choice;
      }
      if (count >= ceiling) {
        return;
      }
      Bucket bucket = byCount[count];
      if (bucket == null) {
        bucket = new Bucket();
        byCount[count] = bucket;
        heaviest = Math.max(heaviest, count);
      }
      bucket.add(choice);
      for (size++; size > capacity; heaviest--) {
        Bucket dropped = byCount[heaviest];
        size -= dropped == null ? 0 : dropped.size;
        byCount[heaviest] = null;
        ceiling = heaviest;
      }
    }

    Shortlist build() {
      int[] counts = IntStream.rangeClosed(0, heaviest).filter(i -> byCount[i] != null).toArray();
      long[][] buckets = new long[counts.length][];
      for (int i = 0; i < counts.length; i++) {
        Bucket bucket = Objects.requireNonNull(byCount[counts[i]]);
        buckets[i] = Arrays.copyOf(bucket.choices, bucket.size);
        byCount[counts[i]] = null;
      }
      return new Shortlist(ceiling, lightest, counts, buckets);
    }
  }

  private static final class Bucket {
    private long[] choices = new long[4];
    private int size;

    void add(long choice) {
      if (size == choices.length) {
        choices = Arrays.copyOf(choices, size + size / 2);
      }
      choices[size++] = choice;
    }
  }
}
