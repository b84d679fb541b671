package dev.docket.lightsout.modular;

import java.util.function.IntUnaryOperator;

/**
 * Packs digits into words, so that the search adds many at once: 64 to a word under two states, and
 * otherwise 8, one in each byte.
 */
final class Packing {
  private static final long ONE_IN_EACH_BYTE = 0x0101010101010101L;

  /** What an addition costs in steps, beside its words. */
  private static final int OVERHEAD = 6;

  private final int states;
  private final int digits;
  private final int bitsPerDigit;

  /** Added to a word, it sets the top bit of each byte that has reached the number of states. */
  private final long bias;

  Packing(int states, int digits) {
    this.states = states;
    this.digits = digits;
    this.bitsPerDigit = states == 2 ? 1 : 8;
    this.bias = (128 - states) * ONE_IN_EACH_BYTE;
  }

  int states() {
    return states;
  }

  int words() {
    return (digits * bitsPerDigit + 63) / 64;
  }

  /** Returns the steps that one {@link #add} takes. */
  int additionCost() {
    return OVERHEAD + words() * (states == 2 ? 1 : 2);
  }

  long[] pack(IntUnaryOperator digitAt) {
    long[] vector = new long[words()];
    for (int i = 0; i < digits; i++) {
      vector[(i * bitsPerDigit) >>> 6] |= (long) digitAt.applyAsInt(i) << (i * bitsPerDigit);
    }
    return vector;
  }

  int get(long[] vector, int index) {
    int bit = index * bitsPerDigit;
    return (int) (vector[bit >>> 6] >>> bit) & ((1 << bitsPerDigit) - 1);
  }

  int digitSum(long[] vector) {
    return add(vector, new long[vector.length], new long[vector.length]);
  }

  /** Puts {@code a + b} in {@code sum}, which may be {@code a}, and returns its digits' total. */
  int add(long[] a, long[] b, long[] sum) {
    int total = 0;
    if (states == 2) {
      for (int i = 0; i < sum.length; i++) {
        sum[i] = a[i] ^ b[i];
        total += Long.bitCount(sum[i]);
      }
      return total;
    }
    for (int i = 0; i < sum.length; i++) {
      long word = a[i] + b[i];
      word -= ((word + bias) >>> 7 & ONE_IN_EACH_BYTE) * states;
      sum[i] = word;
      // The product's top byte is the sum of all eight.
      total += (int) ((word * ONE_IN_EACH_BYTE) >>> 56);
    }
    return total;
  }
}
