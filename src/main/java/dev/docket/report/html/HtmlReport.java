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
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers a bounded sample of a run, and writes the page when the run is over. */
public final class HtmlReport implements Report {
  private final ReportContext context;
  private final Map<String, GatheredCases> gatheredByEvaluator = new LinkedHashMap<>();
  private final RejectionTables rejections = new RejectionTables();

  public HtmlReport(ReportContext context) {
    this.context = context;
    for (Assessor assessor : context.assessors()) {
      gatheredByEvaluator.put(assessor.name(), GatheredCases.of(assessor, context));
    }
  }

  @Override
  public Batch newBatch() {
    return new PageBatch();
  }

  @Override
  public void finish(Summary summary) throws IOException {
    Html page = new PageLayout(context, summary, gatheredByEvaluator, rejections).draw();
    Files.write(context.folder().resolve("report.html"), page.utf8());
  }

  private record EvaluatorBatch(
      Assessor assessor,
      TopCases.Candidates cases,
      Drawings.@Nullable Plot plot,
      @Nullable Batch sheets) {}

  private final class PageBatch implements Batch {
    private final Map<String, EvaluatorBatch> shares = new HashMap<>();
    private final RejectionTables rejected = new RejectionTables();
    private final Map<String, Batch> sheets = new HashMap<>();

    /** Saves a look-up: the next case nearly always has the same evaluator as the last. */
    private @Nullable EvaluatorBatch last;

    PageBatch() {
      gatheredByEvaluator.forEach(
          (name, gathered) -> gathered.sheets().ifPresent(its -> sheets.put(name, its.newBatch())));
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A run has one instance of each assessor.
    public void add(Assessor assessor, Case subject, Verdict verdict) {
      EvaluatorBatch share = last;
      if (share == null || share.assessor != assessor) {
        share = shares.computeIfAbsent(assessor.name(), name -> newEvaluatorBatch(assessor));
        last = share;
      }
      share.cases.add(subject, verdict);
      if (share.plot != null) {
        share.plot.add(subject, verdict);
      }
      if (share.sheets != null) {
        share.sheets.add(assessor, subject, verdict);
      }
    }

    private EvaluatorBatch newEvaluatorBatch(Assessor assessor) {
      GatheredCases gathered = requireNonNull(gatheredByEvaluator.get(assessor.name()));
      return new EvaluatorBatch(
          assessor,
          gathered.topCases().new Candidates(),
          gathered.drawings().newPlot().orElse(null),
          sheets.get(assessor.name()));
    }

    @Override
    public void reject(Rejection rejection) {
      rejected.add(rejection);
      sheets.values().forEach(batch -> batch.reject(rejection));
    }

    @Override
    public void commit() throws IOException {
      for (Batch batch : sheets.values()) {
        batch.commit();
      }
      for (EvaluatorBatch share : shares.values()) {
        share.cases.commit();
        if (share.plot != null) {
          share.plot.commit();
        }
      }
      rejections.merge(rejected);
    }
  }
}
