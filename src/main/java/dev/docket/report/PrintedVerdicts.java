package dev.docket.report;

import static dev.docket.messages.Bundles.REPORT;

import dev.docket.core.Assessor;
import dev.docket.core.Case;
import dev.docket.core.Origin;
import dev.docket.core.SetupException;
import dev.docket.core.Verdict;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints verdicts to a stream in input order, for a run that has no folder. */
public final class PrintedVerdicts implements Report {
  /** The names of the formats that can be printed. */
  public static final List<String> FORMATS = List.of("text", "csv", "jsonl");

  private final OutputStream out;
  private final ReportContext context;
  private final String format;
  private final boolean generated;
  private final boolean oneEvaluator;
  private @Nullable Assessor first;

  /**
   * Prints in one of the {@link #FORMATS}.
   *
   * @param generated whether the cases were made and not read, so that they have no place in a file
   */
  public PrintedVerdicts(
      ReportContext context, String format, boolean generated, OutputStream out) {
    this.out = out;
    this.oneEvaluator = format.equals("csv");
    this.context = context;
    this.format = format;
    this.generated = generated;
  }

  /** Consecutive verdicts of one evaluator. */
  private record Stretch(Assessor assessor, Origin start, ByteRows rows, RowFormat format) {}

  @Override
  public Batch newBatch() {
    return new Batch() {
      private final Deque<Stretch> stretches = new ArrayDeque<>();

      @Override
      public void add(Assessor assessor, Case subject, Verdict verdict) {
        if (oneEvaluator && stretches.size() > 1) {
          return; // The run ends at the second kind, so nothing after it is printed.
        }
        try {
          Stretch last = stretches.peekLast();
          if (last == null || !last.assessor.name().equals(assessor.name())) {
            last = next(last, assessor, subject.origin());
          }
          last.format.write(subject, verdict);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }

      /** Where kinds may mix, a block's rows share one buffer however often they alternate. */
      private Stretch next(@Nullable Stretch last, Assessor assessor, Origin start)
          throws IOException {
        ByteRows rows = new ByteRows();
        if (last != null && !oneEvaluator) {
          last.format.flush();
          rows = stretches.removeLast().rows;
        }
        RowFormat writer =
            format.equals("text")
                ? new TextRows(assessor, context, generated, rows)
                : RowFormat.of(format, assessor, context.carried(), rows);
        stretches.add(new Stretch(assessor, start, rows, writer));
        return stretches.getLast();
      }

      @Override
      public void commit() throws IOException {
        for (Stretch stretch : stretches) {
          print(stretch);
        }
      }
    };
  }

  private void print(Stretch stretch) throws IOException {
    if (first == null) {
      first = stretch.assessor;
      ByteRows header = new ByteRows();
      stretch.format.header(header);
      header.writeTo(out);
    } else if (oneEvaluator && !first.name().equals(stretch.assessor.name())) {
      throw new SetupException(
          REPORT.get(
              "csv-takes-one-kind",
              TextRows.place(stretch.start),
              stretch.assessor.name(),
              first.name()));
    }
    stretch.format.flush();
    stretch.rows.writeTo(out);
    out.flush();
  }
}
