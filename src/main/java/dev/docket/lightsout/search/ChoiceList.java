package dev.docket.lightsout.search;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * <i>All</i> the choices of one quarter that have fewer taps than a ceiling, bucketed by their
 * count. The lower bounds rely on none being missing: a choice that is not listed has at least
 * {@code ceiling} taps.
 */
final class ChoiceList {
  /** The ceiling of a list that holds every choice. Sums of a few do not overflow. */
  static final int NO_CEILING = Integer.MAX_VALUE / 8;

  /** A choice is a {@code long}, in a bucket that may be a third empty. */
  static final int BYTES_PER_CHOICE = 12;

  static final ChoiceList NOTHING_KNOWN = new ChoiceList(0, 0, new int[0], new long[0][]);

  private static final long[] NONE = {};

  private final int ceiling;
  private final long sparsest;
  private final int[] counts;
  private final long[][] buckets;

  private ChoiceList(int ceiling, long sparsest, int[] counts, long[][] buckets) {
    this.sparsest = sparsest;
    this.ceiling = ceiling;
    this.counts = counts;
    this.buckets = buckets;
  }

  int ceiling() {
    return ceiling;
  }

  /** Returns the sparsest choice that was met, even if it was too dense to be listed. */
  long sparsest() {
    return sparsest;
  }

  /** Returns a count that no choice of the quarter is below. */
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
    private int densest;
    private long size;
    private long sparsest;
    private int fewest = NO_CEILING;

    Builder(Quarter quarter, int ceiling, long capacity) {
      this.byCount = new Bucket[quarter.cells() + 1];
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
        sparsest = choice;
      }
      if (count >= ceiling) {
        return;
      }
      Bucket bucket = byCount[count];
      if (bucket == null) {
        bucket = new Bucket();
        byCount[count] = bucket;
        densest = Math.max(densest, count);
      }
      bucket.add(choice);
      for (size++; size > capacity; densest--) {
        Bucket dropped = byCount[densest];
        size -= dropped == null ? 0 : dropped.size;
        byCount[densest] = null;
        ceiling = densest;
      }
    }

    ChoiceList build() {
      int[] counts = IntStream.rangeClosed(0, densest).filter(i -> byCount[i] != null).toArray();
      long[][] buckets = new long[counts.length][];
      for (int i = 0; i < counts.length; i++) {
        Bucket bucket = Objects.requireNonNull(byCount[counts[i]]);
        buckets[i] = Arrays.copyOf(bucket.choices, bucket.size);
        byCount[counts[i]] = null;
      }
      return new ChoiceList(ceiling, sparsest, counts, buckets);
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
