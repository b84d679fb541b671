package dev.docket.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.core.Assessor;
import dev.docket.core.Case;
import dev.docket.core.Verdict;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/** Writes one file of verdicts for each evaluator that has cases. */
public final class VerdictFiles implements Report {
  private final ReportContext context;
  private final String extension;
  private final boolean inArray;
  private final Map<String, OutputStream> files = new HashMap<>();

  /** Starts the report {@code csv}, {@code jsonl} or {@code json}, which is also the extension. */
  public VerdictFiles(ReportContext context, String extension) {
    this.context = context;
    this.extension = extension;
    this.inArray = extension.equals("json");
  }

  private record Share(Assessor assessor, ByteRows rows, RowFormat format) {}

  @Override
  public Batch newBatch() {
    return new Batch() {
      private final List<Share> shares = new ArrayList<>();

      @Override
      public void add(Assessor assessor, Case subject, Verdict verdict) {
        try {
          shareOf(assessor).format.write(subject, verdict);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }

      @Override
      public void commit() throws IOException {
        for (Share share : shares) {
          share.format.flush();
          share.rows.writeTo(fileOf(share));
        }
      }

      private Share shareOf(Assessor assessor) throws IOException {
        for (int i = 0; i < shares.size(); i++) {
          if (shares.get(i).assessor.name().equals(assessor.name())) {
            return shares.get(i);
          }
        }
        ByteRows rows = new ByteRows();
        Share share =
            new Share(assessor, rows, RowFormat.of(extension, assessor, context.carried(), rows));
        shares.add(share);
        return share;
      }
    };
  }

  /** Returns an evaluator's file, ready for the rows of one more batch. */
  private OutputStream fileOf(Share share) throws IOException {
    String name = share.assessor.name() + "." + extension;
    OutputStream file = files.get(name);
    ByteRows before = new ByteRows();
    if (file == null) {
      file = OutputFile.create(context.folder().resolve(name));
      files.put(name, file);
      share.format.header(before);
      before.ascii(inArray ? "[\n" : "");
    } else if (inArray) {
      before.ascii(JsonRows.BETWEEN_ITEMS);
    }
    before.writeTo(file);
    return file;
  }

  @Override
  public void finish(Summary summary) throws IOException {
    for (OutputStream file : files.values()) {
      file.write((inArray ? "\n]\n" : "").getBytes(UTF_8));
      file.flush();
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(files.values().toArray(new OutputStream[0]));
  }
}
