package dev.docket.clinic.review;

/** A count for each indicator. */
@SuppressWarnings("EnumOrdinal") // A review may hold 120,000 of these, so each is one small array.
public final class IndicatorCounts {
  private final long[] counts = new long[Indicator.values().length];

  public long get(Indicator indicator) {
    return counts[indicator.ordinal()];
  }

  public void addAll(IndicatorCounts other) {
    for (int i = 0; i < counts.length; i++) {
      counts[i] += other.counts[i];
    }
  }

  void add(Indicator indicator) {
    counts[indicator.ordinal()]++;
  }
}
