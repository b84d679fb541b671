package dev.docket.report.xlsx;

import static dev.docket.messages.Bundles.REPORT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.core.Column;
import dev.docket.core.Decimal;
import dev.docket.core.Messages;
import dev.docket.core.Severity;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Some rows of one sheet, put into words and packed into bytes on a worker thread. */
final class PackedRows {
  /** The most characters that Excel allows in a cell. */
  static final int LONGEST_CELL = 32_767;

  private static final LocalDate FIRST_EXCEL_DATE = LocalDate.of(1900, 3, 1);
  private static final List<Severity> SEVERITIES = List.of(Severity.values());
  private static final int DATE_LENGTH = 10;
  private static final int EMPTY = 0;
  private static final int TEXT = 1;
  private static final int WHOLE = 2;
  private static final int FRACTION = 3;
  private static final int DATE = 4;

  private final SheetPlan plan;
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final DataOutputStream out = new DataOutputStream(bytes);
  private final ColumnSizes sizes;
  private int count;
  private int cut;

  PackedRows(SheetPlan plan) {
    this.plan = plan;
    this.sizes = new ColumnSizes(plan.columns().size());
  }

  void add(Severity severity, IntFunction<@Nullable Object> cells) {
    try {
      out.writeByte(SEVERITIES.indexOf(severity));
      for (int column = 0; column < plan.columns().size(); column++) {
        write(column, cells.apply(column));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    count++;
  }

  /** Reads a row's severity, which stands before its cells. */
  static Severity readSeverity(DataInput in) throws IOException {
    return SEVERITIES.get(in.readByte());
  }

  /** Reads a cell: a {@code String}, a {@code Number}, a {@code LocalDate}, or null. */
  static @Nullable Object readCell(DataInput in) throws IOException {
    return switch (in.readByte()) {
      case TEXT -> {
        byte[] text = new byte[in.readInt()];
        in.readFully(text);
        yield new String(text, UTF_8);
      }
      case WHOLE -> Long.valueOf(in.readLong());
      case FRACTION -> Double.valueOf(in.readDouble());
      case DATE -> LocalDate.ofEpochDay(in.readLong());
      default -> null;
    };
  }

  private void write(int column, @Nullable Object value) throws IOException {
    if (value == null) {
      out.writeByte(EMPTY);
    } else if (value instanceof Number whole) {
      out.writeByte(WHOLE);
      out.writeLong(whole.longValue());
      sizes.note(column, whole.toString().length(), 0);
    } else if (value instanceof Decimal fraction) {
      out.writeByte(FRACTION);
      out.writeDouble(fraction.toDouble());
      int digits = Long.toString((long) fraction.toDouble()).length();
      sizes.note(column, digits + 2 + fraction.scale(), fraction.scale());
    } else if (value instanceof LocalDate date && !date.isBefore(FIRST_EXCEL_DATE)) {
      out.writeByte(DATE);
      out.writeLong(date.toEpochDay());
      sizes.note(column, DATE_LENGTH, 0);
    } else {
      writeText(column, text(plan.columns().get(column), value));
    }
  }

  private String text(Column column, Object value) {
    // Each item takes a character at least, so the rest of a longer list cannot show.
    boolean tooLong = value instanceof List<?> items && items.size() > LONGEST_CELL;
    Object start = tooLong ? ((List<?>) value).subList(0, LONGEST_CELL) : value;
    String text = plan.words().cell(column, start);
    return column.type() == Column.Type.WORD ? StringUtils.capitalize(text) : text;
  }

  private void writeText(int column, String whole) throws IOException {
    if (whole.isEmpty()) {
      out.writeByte(EMPTY);
      return;
    }
    String text = whole;
    if (text.length() > LONGEST_CELL) {
      String mark = " " + plan.words().of(REPORT.get("cell-cut"));
      text = Messages.excerpt(text, LONGEST_CELL - 1 - mark.length()) + mark;
      cut++;
    }
    byte[] encoded = text.getBytes(UTF_8);
    out.writeByte(TEXT);
    out.writeInt(encoded.length);
    out.write(encoded);
    sizes.note(column, text.length(), 0);
  }

  void copyTo(OutputStream file) throws IOException {
    bytes.writeTo(file);
  }

  ColumnSizes sizes() {
    return sizes;
  }

  int count() {
    return count;
  }

  /** Returns how many cells were too long, and were cut. */
  int cut() {
    return cut;
  }
}
