package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.Findings;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.core.VerdictKind;
import dev.docket.report.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides whether a finished run counts as a failure, which is exit status 1. */
record FailureRules(RejectionLimit rejectionLimit, List<String> failOn) {
  private static final Set<String> NOW_QUESTIONS =
      Set.of("unread-column", "maybe-pounds", "ambiguous-height");

  /** Returns the codes of a job's {@code failOn}, each of which must be one of {@code known}. */
  static List<String> codes(Setting failOn, Set<String> known) {
    for (String code : failOn.texts()) {
      if (NOW_QUESTIONS.contains(code)) {
        throw failOn.wrong(JOB.get("warning-is-question", code));
      }
    }
    return failOn.among(known);
  }

  /** Returns each reason why it does. The summary's own failures are not looked at. */
  List<Message> failures(Summary run) {
    List<Message> failures = new ArrayList<>();
    for (Findings.Notice notice : run.findings().notices()) {
      if (notice.failing()) {
        failures.add(notice.message());
      }
    }
    long unread = 0;
    long unanswered = 0;
    for (Summary.FileCounts counts : run.files()) {
      if (counts.file().status() == SourceFile.Status.UNANSWERED) {
        unanswered++;
      } else if (counts.file().status().isFault()) {
        unread++;
      }
    }
    if (unanswered > 0) {
      boolean hasList = !run.findings().listings().isEmpty();
      failures.add(JOB.get(hasList ? "alarms-unanswered" : "files-unanswered", unanswered));
    }
    if (unread > 0) {
      failures.add(JOB.get("files-not-read", unread));
    }
    long records = run.cases() + run.rejected() + run.context();
    if (!rejectionLimit.permits(run.rejected(), records)) {
      failures.add(JOB.get("too-many-rejected", run.rejected(), records, rejectionLimit.text()));
    }
    if (run.rejections().containsKey(BlockResult.INTERNAL_ERROR)) {
      failures.add(JOB.get("internal-errors"));
    }
    if (run.cases() == 0 && unanswered == 0 && !needsNoCases(run)) {
      failures.add(JOB.get("no-cases"));
    }
    for (Summary.Section section : run.sections()) {
      for (Map.Entry<VerdictKind, Long> count : section.tally().verdicts().entrySet()) {
        if (count.getValue() > 0 && failOn.contains(count.getKey().name())) {
          failures.add(JOB.get("fail-on", count.getValue(), count.getKey().name()));
        }
      }
      for (Map.Entry<String, Long> count : section.tally().warnings().entrySet()) {
        if (failOn.contains(count.getKey())) {
          failures.add(JOB.get("fail-on-warning", count.getValue(), count.getKey()));
        }
      }
    }
    return failures;
  }

  private static boolean needsNoCases(Summary run) {
    Findings.Work work = run.findings().work();
    return work == Findings.Work.PASSED_OVER || (work == Findings.Work.STORED && run.context() > 0);
  }
}
