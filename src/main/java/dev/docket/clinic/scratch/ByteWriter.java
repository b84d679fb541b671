package dev.docket.clinic.scratch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.core.Decimal;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Packs values into bytes, for a {@link ByteReader} to read in the same order. A number takes seven
 * bits a byte, the lowest first, with the high bit set on all but its last byte.
 */
public final class ByteWriter {
  private final byte[] digits = new byte[24];
  private byte[] bytes = new byte[256];
  private int size;

  /** Writes a number that is not negative. */
  public ByteWriter count(long value) {
    reserve(10);
    long rest = value;
    while ((rest & ~0x7fL) != 0) {
      bytes[size++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    bytes[size++] = (byte) rest;
    return this;
  }

  /** Writes any number, as twice its size with the sign in the lowest bit. */
  public ByteWriter signed(long value) {
    return count((value << 1) ^ (value >> 63));
  }

  public ByteWriter flag(boolean value) {
    return count(value ? 1 : 0);
  }

  /** Writes eight bytes that sort as the number does, if it is not negative. */
  public ByteWriter ordered(long value) {
    reserve(Long.BYTES);
    for (int shift = 56; shift >= 0; shift -= 8) {
      bytes[size++] = (byte) (value >>> shift);
    }
    return this;
  }

  /** Writes the length of a text's UTF-8, and then that. */
  public ByteWriter text(String value) {
    byte[] utf8 = value.getBytes(UTF_8);
    return count(utf8.length).raw(utf8, 0, utf8.length);
  }

  public ByteWriter texts(List<String> values) {
    count(values.size());
    for (int i = 0; i < values.size(); i++) {
      text(values.get(i));
    }
    return this;
  }

  public ByteWriter raw(byte[] from, int start, int end) {
    reserve(end - start);
    System.arraycopy(from, start, bytes, size, end - start);
    size += end - start;
    return this;
  }

  /** Writes 0 for null, else one more than the signed count of days since 1970-01-01. */
  public ByteWriter date(@Nullable LocalDate value) {
    if (value == null) {
      return count(0);
    }
    long day = value.toEpochDay();
    return count(1 + ((day << 1) ^ (day >> 63)));
  }

  /** Writes a decimal as its text, which is exact; null is the empty text. */
  public ByteWriter decimal(@Nullable Decimal value) {
    if (value == null || !value.isCompact()) {
      return text(value == null ? "" : value.toString());
    }
    // The same as text(value.toString()), several times faster. The digits come last one first.
    int from = digits.length;
    long rest = Math.abs(value.unscaled());
    for (int place = 0; rest > 0 || place <= value.scale(); place++) {
      if (place > 0 && place == value.scale()) {
        digits[--from] = '.';
      }
      digits[--from] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
    if (value.signum() < 0) {
      digits[--from] = '-';
    }
    return count(digits.length - from).raw(digits, from, digits.length);
  }

  /** Writes 0 for null, else one more than the ordinal. */
  @SuppressWarnings("EnumOrdinal")
  public ByteWriter choice(@Nullable Enum<?> value) {
    return count(value == null ? 0 : 1L + value.ordinal());
  }

  /** Returns what was written, and starts afresh. */
  public byte[] take() {
    byte[] written = Arrays.copyOf(bytes, size);
    size = 0;
    return written;
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more));
    }
  }
}
