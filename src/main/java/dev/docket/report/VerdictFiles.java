package dev.docket.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.core.Assessor;
import dev.docket.core.Case;
import dev.docket.core.Verdict;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/** Writes one file of verdicts for each evaluator that has cases. */
final class VerdictFiles implements Report {
  private final Path folder;
  private final String extension;
  private final RowFormat.Kind kind;
  private final Map<String, OutputStream> files = new HashMap<>();

  VerdictFiles(Path folder, String extension, RowFormat.Kind kind) {
    this.folder = folder;
    this.extension = extension;
    this.kind = kind;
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
          share.rows.writeTo(fileOf(share.assessor));
        }
      }

      private Share shareOf(Assessor assessor) throws IOException {
        for (int i = 0; i < shares.size(); i++) {
          if (shares.get(i).assessor.name().equals(assessor.name())) {
            return shares.get(i);
          }
        }
        ByteRows rows = new ByteRows();
        Share share = new Share(assessor, rows, kind.open(assessor, rows));
        shares.add(share);
        return share;
      }
    };
  }

  /** Returns an evaluator's file, ready for the rows of one more batch. */
  private OutputStream fileOf(Assessor assessor) throws IOException {
    OutputStream file = files.get(assessor.name());
    if (file == null) {
      file = OutputFile.create(folder.resolve(assessor.name() + "." + extension));
      files.put(assessor.name(), file);
      ByteRows header = new ByteRows();
      kind.header(assessor, header);
      header.writeTo(file);
    } else {
      file.write(kind.separator().getBytes(UTF_8));
    }
    return file;
  }

  @Override
  public void finish(Summary summary) throws IOException {
    for (OutputStream file : files.values()) {
      file.write(kind.footer().getBytes(UTF_8));
      file.flush();
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(files.values().toArray(new OutputStream[0]));
  }
}
