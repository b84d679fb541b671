package dev.docket.report.xlsx;

import dev.docket.core.Severity;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.IntFunction;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A sheet's rows, waiting on disk. A workbook is written one whole sheet after another, widths
 * first, while a run gives the rows of several sheets in any order and its summary last.
 */
final class SpooledSheet implements Closeable {
  private final SheetPlan plan;
  private final FileChannel file;
  private final OutputStream out;
  private final ColumnSizes sizes;
  private long count;
  private long cut;

  /** Spools in the run's own folder, which is as private as the reports are. */
  SpooledSheet(SheetPlan plan, Path folder) throws IOException {
    this.plan = plan;
    this.sizes = new ColumnSizes(plan.columns().size());
    this.file =
        FileChannel.open(
            Files.createTempFile(folder, "sheet", ".tmp"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
    this.out = new BufferedOutputStream(Channels.newOutputStream(file));
  }

  void append(PackedRows rows) throws IOException {
    rows.copyTo(out);
    sizes.merge(rows.sizes());
    count += rows.count();
    cut += rows.cut();
  }

  /** Adds one row, for a sheet that is filled on one thread. */
  void append(Severity severity, IntFunction<@Nullable Object> cells) {
    PackedRows row = new PackedRows(plan);
    row.add(severity, cells);
    Uncheck.run(() -> append(row));
  }

  /** Returns the rows, from the first. Nothing may be appended afterwards. */
  DataInput read() throws IOException {
    out.flush();
    return new DataInputStream(new BufferedInputStream(Channels.newInputStream(file.position(0))));
  }

  SheetPlan plan() {
    return plan;
  }

  ColumnSizes sizes() {
    return sizes;
  }

  long count() {
    return count;
  }

  long cut() {
    return cut;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
