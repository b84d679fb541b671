package dev.docket.report.group;

import static dev.docket.messages.Bundles.REPORT;

import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.Findings;
import dev.docket.core.Listing;
import dev.docket.core.Message;
import dev.docket.core.Tally;
import dev.docket.core.Verdict;
import dev.docket.report.Summary;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts one group's cases, and takes from the run's summary only what cannot name a stranger. */
final class GroupSummary {
  private final String group;
  private final Carried carried;
  private final Map<String, Summary.Section> sections = new LinkedHashMap<>();

  GroupSummary(String group, Carried carried) {
    this.group = group;
    this.carried = carried;
  }

  void count(Assessor assessor, Case subject, Verdict verdict) {
    sections
        .computeIfAbsent(
            assessor.name(), name -> new Summary.Section(assessor, new Tally(assessor)))
        .tally()
        .add(verdict, carried.groupOf(subject));
  }

  /**
   * Returns the group's summary. It lists no files, since their names and remarks may be about
   * anyone.
   */
  Summary within(Summary run, List<Message> ownNotices) {
    List<Findings.Notice> notices = new ArrayList<>();
    Message scope =
        group.isEmpty()
            ? REPORT.get("only-ungrouped", carried.groupBy().orElseThrow())
            : REPORT.get("only-group", group);
    notices.add(new Findings.Notice(scope, false));
    if (run.rejected() > 0) {
      notices.add(new Findings.Notice(REPORT.get("rejected-elsewhere", run.rejected()), false));
    }
    for (Findings.Notice notice : run.findings().notices()) {
      // One that names nothing is about the whole run, and its counts would mislead here.
      if (isSafe(notice.message())
          && (notice.failing() || notice.message().arguments().contains(group))) {
        notices.add(notice);
      }
    }
    ownNotices.forEach(notice -> notices.add(new Findings.Notice(notice, false)));
    List<Listing> listings =
        run.findings().listings().stream()
            .flatMap(listing -> listing.inGroup(group).stream())
            .toList();
    long cases = sections.values().stream().mapToLong(section -> section.tally().cases()).sum();
    return new Summary(
        run.job(),
        run.version(),
        run.started(),
        cases,
        0,
        0,
        List.copyOf(sections.values()),
        Map.of(),
        List.of(),
        new Findings(run.findings().facts(), notices, listings),
        run.failures().stream().filter(this::isSafe).toList());
  }

  /** Tells whether a message, or an argument of one, holds no free text but this group's name. */
  private boolean isSafe(Object part) {
    if (part instanceof Message message) {
      return isSafe(message.arguments());
    } else if (part instanceof List<?> parts) {
      return parts.stream().allMatch(this::isSafe);
    }
    return part instanceof Number || part instanceof LocalDate || part.equals(group);
  }
}
