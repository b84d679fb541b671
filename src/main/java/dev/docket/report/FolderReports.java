package dev.docket.report;

import dev.docket.core.Assessor;
import dev.docket.core.Case;
import dev.docket.core.Listing;
import dev.docket.core.Message;
import dev.docket.core.Rejection;
import dev.docket.core.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** All the reports of one folder, as one: those that the job asks for, and the listings. */
public final class FolderReports implements Report {
  private final Path folder;
  private final List<Report> reports = new ArrayList<>();

  public FolderReports(ReportContext context, List<ReportFormat> formats) throws IOException {
    folder = context.folder();
    try {
      for (ReportFormat format : formats) {
        reports.add(format.open(context));
      }
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(this, e::addSuppressed);
      throw e;
    }
  }

  @Override
  public Batch newBatch() {
    Batch[] batches = new Batch[reports.size()];
    Arrays.setAll(batches, i -> reports.get(i).newBatch());
    return new Batch() {
      @Override
      public void add(Assessor assessor, Case subject, Verdict verdict) {
        for (Batch batch : batches) {
          batch.add(assessor, subject, verdict);
        }
      }

      @Override
      public void reject(Rejection rejection) {
        for (Batch batch : batches) {
          batch.reject(rejection);
        }
      }

      @Override
      public void commit() throws IOException {
        for (Batch batch : batches) {
          batch.commit();
        }
      }
    };
  }

  @Override
  public List<Message> notices() {
    List<Message> notices = new ArrayList<>();
    for (Report report : reports) {
      notices.addAll(report.notices());
    }
    return notices;
  }

  @Override
  public void finish(Summary summary) throws IOException {
    for (Report report : reports) {
      report.finish(summary);
    }
    for (Listing listing : summary.findings().listings()) {
      ListingCsv.write(listing, folder);
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(reports.toArray(new Report[0]));
  }
}
