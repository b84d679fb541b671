package dev.docket.core;

/**
 * The whole numbers from {@code least} to {@code most}, as a person wrote them: {@code 1-3}, or
 * {@code 2} for one number alone. Whoever uses a range decides whether it makes sense.
 */
public record Range(int least, int most) {
  public static Range exactly(int number) {
    return new Range(number, number);
  }

  /** Tells whether the range holds one number only. */
  public boolean isExact() {
    return least == most;
  }

  @Override
  public String toString() {
    return isExact() ? Integer.toString(least) : least + "-" + most;
  }
}
