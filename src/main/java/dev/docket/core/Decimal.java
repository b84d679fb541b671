package dev.docket.core;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * An exact decimal number. Equality is by value: 2.50 equals 2.5, though each prints its own scale.
 *
 * <p>This class is tuned. A value of up to 18 digits is a {@code long} and a scale; anything larger
 * falls back on {@link BigDecimal}, which costs speed but never exactness. It gives up the rest of
 * BigDecimal's operations.
 */
public final class Decimal implements Comparable<Decimal> {
  public static final Decimal ZERO = of(0);
  public static final Decimal ONE = of(1);

  private static final int MAX_DIGITS = 18;
  private static final long[] TEN_TO = powersOfTen();
  private static final long LIMIT = 1_000_000_000_000_000_000L;

  /** Stands for a result that needs more than {@link #MAX_DIGITS} digits. */
  private static final long OVERFLOW = Long.MAX_VALUE;

  private final long unscaled;
  private final int scale;
  private final @Nullable BigDecimal big;

  private Decimal(long unscaled, int scale, @Nullable BigDecimal big) {
    this.unscaled = unscaled;
    this.scale = scale;
    this.big = big;
  }

  public static Decimal of(long value) {
    return of(value, 0);
  }

  /** Returns {@code unscaled} × 10<sup>−scale</sup>. */
  public static Decimal of(long unscaled, int scale) {
    return unscaled > -LIMIT && unscaled < LIMIT && scale >= 0 && scale <= MAX_DIGITS
        ? new Decimal(unscaled, scale, null)
        : of(BigDecimal.valueOf(unscaled, scale));
  }

  public static Decimal of(BigDecimal value) {
    BigDecimal plain = value.scale() < 0 ? value.setScale(0) : value;
    return plain.precision() <= MAX_DIGITS && plain.scale() <= MAX_DIGITS
        ? new Decimal(plain.unscaledValue().longValue(), plain.scale(), null)
        : new Decimal(OVERFLOW, plain.scale(), plain);
  }

  /**
   * Reads a trusted number with a decimal point, such as a constant. It sets no limit on the
   * exponent, so users' text must be checked first.
   *
   * @throws NumberFormatException if the text is not a number
   */
  public static Decimal parse(String text) {
    return of(new BigDecimal(text));
  }

  /** Returns how many digits follow the decimal point. */
  public int scale() {
    return scale;
  }

  /** Tells whether {@link #unscaled()} can be used. */
  public boolean isCompact() {
    return big == null;
  }

  /** Returns the digits without the point, for a value that {@link #isCompact()}. */
  public long unscaled() {
    if (big != null) {
      throw new ArithmeticException("more than " + MAX_DIGITS + " digits: " + this);
    }
    return unscaled;
  }

  public int signum() {
    return big == null ? Long.signum(unscaled) : big.signum();
  }

  public Decimal negate() {
    return big == null ? new Decimal(-unscaled, scale, null) : of(big.negate());
  }

  public Decimal abs() {
    return signum() < 0 ? negate() : this;
  }

  public Decimal plus(Decimal other) {
    int common = Math.max(scale, other.scale);
    long a = at(common);
    long b = other.at(common);
    return a != OVERFLOW && b != OVERFLOW
        ? of(a + b, common)
        : of(toBigDecimal().add(other.toBigDecimal()));
  }

  public Decimal minus(Decimal other) {
    int common = Math.max(scale, other.scale);
    long a = at(common);
    long b = other.at(common);
    return a != OVERFLOW && b != OVERFLOW
        ? of(a - b, common)
        : of(toBigDecimal().subtract(other.toBigDecimal()));
  }

  public Decimal times(Decimal other) {
    long low = unscaled * other.unscaled;
    boolean exact = Math.multiplyHigh(unscaled, other.unscaled) == low >> 63;
    return exact && big == null && other.big == null
        ? of(low, scale + other.scale)
        : of(toBigDecimal().multiply(other.toBigDecimal()));
  }

  /** Returns the exact quotient, rounded once to {@code decimals} places. */
  public Decimal dividedBy(Decimal divisor, int decimals, RoundingMode mode) {
    int common = Math.max(scale - decimals, divisor.scale);
    long a = at(common + decimals);
    long b = divisor.at(common);
    if (a == OVERFLOW
        || b == OVERFLOW
        || (mode != RoundingMode.DOWN && mode != RoundingMode.HALF_UP)) {
      return of(toBigDecimal().divide(divisor.toBigDecimal(), decimals, mode));
    }
    long quotient = a / b;
    if (mode == RoundingMode.HALF_UP && 2 * Math.abs(a - quotient * b) >= Math.abs(b)) {
      quotient += (a ^ b) < 0 ? -1 : 1;
    }
    return of(quotient, decimals);
  }

  /** Returns this value with exactly {@code decimals} places, halves rounded away from zero. */
  public Decimal round(int decimals) {
    if (decimals == scale) {
      return this;
    }
    long widened = decimals > scale ? at(decimals) : OVERFLOW;
    return widened != OVERFLOW
        ? of(widened, decimals)
        : dividedBy(ONE, decimals, RoundingMode.HALF_UP);
  }

  /** Returns this value with no zero at the end of its decimals. */
  public Decimal stripZeros() {
    return of(toBigDecimal().stripTrailingZeros());
  }

  public boolean isLessThan(Decimal other) {
    return compareTo(other) < 0;
  }

  public boolean isGreaterThan(Decimal other) {
    return compareTo(other) > 0;
  }

  public boolean isWhole() {
    return scale == 0 || round(0).equals(this);
  }

  /**
   * Returns this value as an {@code int}.
   *
   * @throws ArithmeticException if it has a fraction or is too large
   */
  public int intValueExact() {
    return scale == 0 && big == null ? Math.toIntExact(unscaled) : toBigDecimal().intValueExact();
  }

  /** Returns an approximation, for drawing and ranking. */
  public double toDouble() {
    return big == null ? unscaled / (double) TEN_TO[scale] : big.doubleValue();
  }

  public BigDecimal toBigDecimal() {
    return big == null ? BigDecimal.valueOf(unscaled, scale) : big;
  }

  @Override
  public int compareTo(Decimal other) {
    // Measurements are small: with 31 bits of digits and 7 decimals, these products cannot
    // overflow.
    if ((Math.abs(unscaled) | Math.abs(other.unscaled)) >>> 31 == 0 && (scale | other.scale) < 8) {
      return Long.compare(unscaled * TEN_TO[other.scale], other.unscaled * TEN_TO[scale]);
    }
    int common = Math.max(scale, other.scale);
    long a = at(common);
    long b = other.at(common);
    return a != OVERFLOW && b != OVERFLOW
        ? Long.compare(a, b)
        : toBigDecimal().compareTo(other.toBigDecimal());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Decimal decimal && compareTo(decimal) == 0;
  }

  @Override
  public int hashCode() {
    return toBigDecimal().stripTrailingZeros().hashCode();
  }

  /** Returns the number with a decimal point and no exponent. */
  @Override
  public String toString() {
    return toBigDecimal().toPlainString();
  }

  /** Returns the digits at a scale no smaller than this one's, or {@link #OVERFLOW}. */
  private long at(int wanted) {
    int more = wanted - scale;
    if (more == 0) {
      return unscaled;
    }
    return more <= MAX_DIGITS && Math.abs(unscaled) < TEN_TO[MAX_DIGITS - more]
        ? unscaled * TEN_TO[more]
        : OVERFLOW;
  }

  private static long[] powersOfTen() {
    long[] powers = new long[MAX_DIGITS + 1];
    powers[0] = 1;
    for (int i = 1; i < powers.length; i++) {
      powers[i] = powers[i - 1] * 10;
    }
    return powers;
  }
}
