package dev.docket.clinic.scratch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.docket.core.Decimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link ByteWriter} wrote. */
public final class ByteReader {
  /** The same few dates come again and again. A race between threads only makes one twice. */
  private static final @Nullable CachedDate[] DATES = new CachedDate[1 << 12];

  /** The digits of a decimal up to this long fit in a {@code long}. */
  private static final int SHORT_DECIMAL = 18;

  private record CachedDate(long packed, LocalDate date) {}

  private final byte[] bytes;
  private int at;

  public ByteReader(byte[] bytes) {
    this.bytes = bytes;
  }

  public int position() {
    return at;
  }

  public ByteReader skip(int count) {
    at += count;
    return this;
  }

  public long longCount() {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes[at++];
      value |= (next & 0x7fL) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  public int count() {
    return (int) longCount();
  }

  public long signed() {
    return withSign(longCount());
  }

  public boolean flag() {
    return longCount() != 0;
  }

  public long ordered() {
    long value = 0;
    for (int i = 0; i < Long.BYTES; i++) {
      value = value << 8 | (bytes[at++] & 0xff);
    }
    return value;
  }

  public String text() {
    int length = count();
    at += length;
    return length == 0 ? "" : new String(bytes, at - length, length, UTF_8);
  }

  public LocalDate date() {
    return requireNonNull(dateOrNull());
  }

  public @Nullable LocalDate dateOrNull() {
    long packed = longCount();
    if (packed == 0) {
      return null;
    }
    int slot = (int) (packed >> 1) & (DATES.length - 1);
    CachedDate cached = DATES[slot];
    if (cached == null || cached.packed() != packed) {
      cached = new CachedDate(packed, LocalDate.ofEpochDay(withSign(packed - 1)));
      DATES[slot] = cached;
    }
    return cached.date();
  }

  public Decimal decimal() {
    return requireNonNull(decimalOrNull());
  }

  public @Nullable Decimal decimalOrNull() {
    int length = count();
    int end = at + length;
    if (length == 0 || length > SHORT_DECIMAL) {
      at = end;
      return length == 0 ? null : Decimal.parse(new String(bytes, end - length, length, UTF_8));
    }
    boolean negative = bytes[at] == '-';
    long digits = 0;
    int scale = 0;
    for (at += negative ? 1 : 0; at < end; at++) {
      if (bytes[at] == '.') {
        scale = end - at - 1;
      } else {
        digits = 10 * digits + (bytes[at] - '0');
      }
    }
    return Decimal.of(negative ? -digits : digits, scale);
  }

  /** Reads one of an enum's values, which are given in order; or null. */
  public <T> @Nullable T choice(List<T> values) {
    int place = count();
    return place == 0 ? null : values.get(place - 1);
  }

  /** Reads a count, and then so many items. */
  public <T> List<T> list(Function<ByteReader, T> item) {
    int size = count();
    if (size == 0) {
      return List.of();
    }
    List<T> items = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      items.add(item.apply(this));
    }
    return items;
  }

  private static long withSign(long packed) {
    return (packed >>> 1) ^ -(packed & 1);
  }
}
