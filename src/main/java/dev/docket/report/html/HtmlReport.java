package dev.docket.report.html;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Assessor;
import dev.docket.core.Case;
import dev.docket.core.Rejection;
import dev.docket.core.Verdict;
import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers a bounded sample of a run, and writes the page when the run is over. */
final class HtmlReport implements Report {
  private final ReportContext context;
  private final Map<String, Exhibit> exhibits = new LinkedHashMap<>();
  private final FirstRejections rejections = new FirstRejections();

  HtmlReport(ReportContext context, List<View> views) {
    this.context = context;
    for (Assessor assessor : context.assessors()) {
      exhibits.put(assessor.name(), Exhibit.of(assessor, views, context));
    }
  }

  @Override
  public Batch newBatch() {
    return new Sample();
  }

  @Override
  public void finish(Summary summary) throws IOException {
    Html page = new PageLayout(context, summary, exhibits, rejections).draw();
    Files.write(context.folder().resolve("report.html"), page.utf8());
  }

  @Override
  public void close() {}

  private record Share(Assessor assessor, Shortlist.Part cases, Drawings.@Nullable Plot plot) {}

  private final class Sample implements Batch {
    private final Map<String, Share> shares = new HashMap<>();
    private final FirstRejections rejected = new FirstRejections();

    /** The share of the last case, which is nearly always the next one's too. */
    private @Nullable Share last;

    @Override
    @SuppressWarnings("ReferenceEquality") // A run has one instance of each assessor.
    public void add(Assessor assessor, Case subject, Verdict verdict) {
      Share share = last;
      if (share == null || share.assessor != assessor) {
        share = shares.computeIfAbsent(assessor.name(), name -> newShare(assessor));
        last = share;
      }
      share.cases.add(subject, verdict);
      if (share.plot != null) {
        share.plot.add(verdict);
      }
    }

    private Share newShare(Assessor assessor) {
      Exhibit exhibit = requireNonNull(exhibits.get(assessor.name()));
      return new Share(
          assessor, exhibit.shortlist().new Part(), exhibit.drawings().newPlot().orElse(null));
    }

    @Override
    public void reject(Rejection rejection) {
      rejected.add(rejection);
    }

    @Override
    public void commit() {
      for (Share share : shares.values()) {
        share.cases.commit();
        if (share.plot != null) {
          share.plot.commit();
        }
      }
      rejections.merge(rejected);
    }
  }
}
