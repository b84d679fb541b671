package dev.docket.report;

import static dev.docket.messages.Bundles.REPORT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Rejection;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes {@code rejected.csv}, which every run folder has. */
public final class RejectedCsv implements Report {
  private final OutputStream file;

  public RejectedCsv(Path folder) throws IOException {
    file = OutputFile.create(folder.resolve("rejected.csv"));
    file.write("file,line,id,field,code,reason,record\n".getBytes(UTF_8));
  }

  /**
   * Returns the reason, led by which record or group of columns it is, where a line holds several.
   */
  public static Message reason(Rejection rejection) {
    Origin origin = rejection.origin();
    Message reason =
        origin.group().isEmpty()
            ? rejection.reason()
            : REPORT.get("in-group", origin.group(), rejection.reason());
    return origin.index() == 0
        ? reason
        : REPORT.get("in-record", Long.toString(origin.index()), reason);
  }

  @Override
  public Batch newBatch() {
    return new Batch() {
      private final List<Rejection> rejections = new ArrayList<>();

      @Override
      public void reject(Rejection rejection) {
        rejections.add(rejection);
      }

      /** The words are made here, not by the block: they are many times the size of a bad line. */
      @Override
      public void commit() throws IOException {
        ByteRows row = new ByteRows();
        for (Rejection rejection : rejections) {
          CsvCells.text(row, rejection.origin().file());
          row.write(',');
          row.integer(rejection.origin().line());
          for (String text :
              List.of(
                  rejection.id(),
                  rejection.field(),
                  rejection.reason().code(),
                  reason(rejection).toString(),
                  rejection.raw())) {
            row.write(',');
            CsvCells.text(row, text);
          }
          row.write('\n');
          row.writeTo(file);
        }
      }
    };
  }

  @Override
  public void finish(Summary summary) throws IOException {
    file.flush();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
