package dev.docket.report.crates;

import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.Evaluator;
import dev.docket.core.Findings;
import dev.docket.core.Language;
import dev.docket.core.Listing;
import dev.docket.core.Message;
import dev.docket.core.Options;
import dev.docket.core.Rejection;
import dev.docket.core.SourceFile;
import dev.docket.core.Tally;
import dev.docket.core.Verdict;
import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.Summary;
import dev.docket.run.BuiltInReport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Plays the runner's part for one report, over cases that a test makes. */
public final class Rehearsal {
  /** How many batches wait uncommitted, as they do behind worker threads. */
  private static final int WAITING = 2;

  private final Path folder;
  private final Assessor assessor;
  private Language language = Language.EN;
  private Carried carried = Carried.NONE;
  private List<String> reports = List.of("csv", "html");
  private List<Summary.FileCounts> files = List.of();
  private Findings findings = Findings.NONE;
  private List<Message> failures = List.of();
  private int blockSize = 5000;

  public Rehearsal(Path folder, Evaluator evaluator) {
    this(folder, evaluator, Map.of());
  }

  public Rehearsal(Path folder, Evaluator evaluator, Map<String, String> options) {
    this.folder = folder;
    this.assessor = Assessor.of(evaluator, Options.of(evaluator.declaration(), options));
  }

  public static Summary.FileCounts file(String name, SourceFile.Status status, Message... remarks) {
    SourceFile file =
        new SourceFile(
            name,
            status,
            List.of(remarks),
            0,
            "",
            Map.of("separator", ";"),
            Map.of("kg", List.of("PESO")));
    return new Summary.FileCounts(file, 0, 0, 0, Map.of(), 0, List.of());
  }

  public Rehearsal in(Language language) {
    this.language = language;
    return this;
  }

  /** Keeps some columns, and groups by the one after them. */
  public Rehearsal carrying(List<String> keep, String groupBy) {
    carried = new Carried(keep, Optional.of(groupBy), List.of());
    return this;
  }

  public Rehearsal reports(String... names) {
    reports = List.of(names);
    return this;
  }

  public Rehearsal files(List<Summary.FileCounts> files) {
    this.files = files;
    return this;
  }

  public Rehearsal listing(Listing listing) {
    findings = new Findings(findings.facts(), findings.notices(), List.of(listing));
    return this;
  }

  public Rehearsal failing(Message notice) {
    List<Findings.Notice> notices = List.of(new Findings.Notice(notice, true));
    findings = new Findings(findings.facts(), notices, findings.listings());
    failures = List.of(notice);
    return this;
  }

  public Rehearsal blocksOf(int records) {
    blockSize = records;
    return this;
  }

  /** Writes the page of some cases and rejections, and returns its path. */
  public Path page(Stream<?> records) throws IOException {
    try (Report report = new BuiltInReport("html").open(context())) {
      play(report, records);
    }
    return folder.resolve("report.html");
  }

  public ReportContext context() {
    return new ReportContext(folder, "yard", language, List.of(assessor), carried, reports);
  }

  /** Gives a report some cases and rejections, and finishes it. */
  public void play(Report report, Stream<?> records) throws IOException {
    Tally tally = new Tally(assessor);
    Map<String, Long> rejections = new TreeMap<>();
    Deque<Report.Batch> waiting = new ArrayDeque<>();
    for (Iterator<?> next = records.iterator(); next.hasNext(); ) {
      Report.Batch batch = report.newBatch();
      Tally counts = new Tally(assessor);
      for (int i = 0; i < blockSize && next.hasNext(); i++) {
        Object record = next.next();
        Object outcome = record instanceof Case c ? assessor.judge().evaluate(c) : record;
        if (outcome instanceof Rejection rejection) {
          rejections.merge(rejection.reason().code(), 1L, Long::sum);
          batch.reject(rejection);
        } else {
          Case subject = (Case) record;
          counts.add((Verdict) outcome, carried.groupOf(subject));
          batch.add(assessor, subject, (Verdict) outcome);
        }
      }
      tally.merge(counts);
      waiting.add(batch);
      if (waiting.size() > WAITING) {
        waiting.remove().commit();
      }
    }
    while (!waiting.isEmpty()) {
      waiting.remove().commit();
    }
    report.finish(
        new Summary(
            "yard",
            "1.0.0",
            Instant.parse("2026-12-25T02:00:00Z"),
            tally.cases(),
            rejections.values().stream().mapToLong(n -> n).sum(),
            0,
            tally.cases() == 0 ? List.of() : List.of(new Summary.Section(assessor, tally)),
            rejections,
            files,
            findings,
            failures,
            ""));
  }
}
