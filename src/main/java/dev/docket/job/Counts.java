package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.Assessor;
import dev.docket.core.Findings;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Rejection;
import dev.docket.core.SourceFile;
import dev.docket.core.Tally;
import dev.docket.core.VerdictKind;
import dev.docket.report.Summary;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What became of the records of a block, a file or a run. Counts merge, in input order. */
final class Counts {
  private static final int SKIPPED_LINES_NOTED = 10;

  private final List<Assessor> assessors;
  private final Map<String, Long> rejections = new TreeMap<>();
  private final List<Summary.SkippedLine> firstSkipped = new ArrayList<>();
  private final @Nullable Tally[] tallies;
  // Not Comparator.comparing: the class archive cannot hold its lambda, so it slows start-up.
  private final Map<Message, Long> causes = new TreeMap<>((a, b) -> a.code().compareTo(b.code()));
  private long rejected;
  private long context;
  private long skipped;

  Counts(List<Assessor> assessors) {
    this.assessors = assessors;
    this.tallies = new Tally[assessors.size()];
  }

  /** Returns the tally of one of the assessors, by its place among them. */
  Tally tally(int assessor) {
    Tally tally = tallies[assessor];
    if (tally == null) {
      tally = new Tally(assessors.get(assessor));
      tallies[assessor] = tally;
    }
    return tally;
  }

  void reject(Rejection rejection) {
    rejected++;
    rejections.merge(rejection.reason().code(), 1L, Long::sum);
  }

  void context() {
    context++;
  }

  void context(Message cause) {
    context++;
    causes.merge(cause, 1L, Long::sum);
  }

  /** Counts the context by the code of its cause. What came with no cause only fed the history. */
  Map<String, Long> contextByCause() {
    Map<String, Long> counts = new TreeMap<>();
    long rest = context;
    for (Map.Entry<Message, Long> cause : causes.entrySet()) {
      counts.put(cause.getKey().code(), cause.getValue());
      rest -= cause.getValue();
    }
    if (rest > 0) {
      counts.put("history", rest);
    }
    return counts;
  }

  /** Says how many records each cause kept from a verdict. */
  List<Findings.Notice> contextNotices() {
    List<Findings.Notice> notices = new ArrayList<>();
    for (Map.Entry<Message, Long> cause : causes.entrySet()) {
      notices.add(
          new Findings.Notice(JOB.get("context-cause", cause.getValue(), cause.getKey()), false));
    }
    return notices;
  }

  void skip(Origin origin, Message why) {
    skipped++;
    note(new Summary.SkippedLine(origin.line(), why));
  }

  void merge(Counts next) {
    for (int i = 0; i < tallies.length; i++) {
      Tally more = next.tallies[i];
      if (more != null) {
        tally(i).merge(more);
      }
    }
    next.rejections.forEach((code, count) -> rejections.merge(code, count, Long::sum));
    next.causes.forEach((cause, count) -> causes.merge(cause, count, Long::sum));
    rejected += next.rejected;
    context += next.context;
    skipped += next.skipped;
    for (Summary.SkippedLine line : next.firstSkipped) {
      note(line);
    }
  }

  Summary.FileCounts of(SourceFile file) {
    Map<String, Map<String, Long>> verdicts = new LinkedHashMap<>();
    for (Summary.Section section : sections()) {
      Map<String, Long> occurred = new LinkedHashMap<>();
      for (Map.Entry<VerdictKind, Long> count : section.tally().verdicts().entrySet()) {
        if (count.getValue() > 0) {
          occurred.put(count.getKey().name(), count.getValue());
        }
      }
      verdicts.put(section.assessor().name(), occurred);
    }
    return new Summary.FileCounts(
        file, cases(), rejected, context, verdicts, skipped, List.copyOf(firstSkipped));
  }

  /** Sums up a run whose counts these are. */
  Summary summary(
      String job,
      Instant started,
      List<Summary.FileCounts> files,
      Findings findings,
      List<Message> failures) {
    return new Summary(
        job,
        Version.current(),
        started,
        cases(),
        rejected,
        context,
        sections(),
        rejections,
        files,
        findings,
        failures,
        "");
  }

  private List<Summary.Section> sections() {
    List<Summary.Section> sections = new ArrayList<>();
    for (int i = 0; i < tallies.length; i++) {
      Tally tally = tallies[i];
      if (tally != null) {
        sections.add(new Summary.Section(assessors.get(i), tally));
      }
    }
    return sections;
  }

  private long cases() {
    long cases = 0;
    for (Tally tally : tallies) {
      cases += tally == null ? 0 : tally.cases();
    }
    return cases;
  }

  private void note(Summary.SkippedLine line) {
    if (firstSkipped.size() < SKIPPED_LINES_NOTED) {
      firstSkipped.add(line);
    }
  }
}
