package dev.docket.lightsout.search;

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
