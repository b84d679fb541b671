package dev.docket.lightsout.search;

import java.util.function.IntConsumer;

/** Vectors over GF(2), packed into words with bit 0 lowest. */
final class Bits {
  private Bits() {}

  static boolean get(long[] vector, int index) {
    return (vector[index >>> 6] >>> index & 1) != 0;
  }

  static void flip(long[] vector, int index) {
    vector[index >>> 6] ^= 1L << index;
  }

  static void add(long[] sum, long[] term) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] ^= term[i];
    }
  }

  /** Adds a word whose bit 0 falls at {@code index}. Its set bits must fall inside the vector. */
  static void addAt(long[] sum, int index, long bits) {
    if (bits != 0) {
      sum[index >>> 6] ^= bits << index;
    }
    long overflow = bits >>> 1 >>> ~index;
    if (overflow != 0) {
      sum[(index >>> 6) + 1] ^= overflow;
    }
  }

  /** Gives the index of each set bit, rising. */
  static void forEach(long[] vector, IntConsumer action) {
    for (int i = 0; i < vector.length; i++) {
      for (long rest = vector[i]; rest != 0; rest &= rest - 1) {
        action.accept(i * 64 + Long.numberOfTrailingZeros(rest));
      }
    }
  }

  static int count(long[] vector) {
    int count = 0;
    for (long word : vector) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /** Returns how many bits the sum of two vectors has. */
  static int countOfSum(long[] a, long[] b) {
    int count = 0;
    for (int i = 0; i < a.length; i++) {
      count += Long.bitCount(a[i] ^ b[i]);
    }
    return count;
  }

  /** Returns how many bits two vectors have in common. */
  static int overlap(long[] a, long[] b) {
    int count = 0;
    for (int i = 0; i < a.length; i++) {
      count += Long.bitCount(a[i] & b[i]);
    }
    return count;
  }

  /** Returns the index of the lowest set bit; −1 if there is none. */
  static int lowest(long[] vector) {
    for (int i = 0; i < vector.length; i++) {
      if (vector[i] != 0) {
        return i * 64 + Long.numberOfTrailingZeros(vector[i]);
      }
    }
    return -1;
  }
}
