package dev.docket.report.group;

import static dev.docket.messages.Bundles.REPORT;

import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.Findings;
import dev.docket.core.Listing;
import dev.docket.core.Message;
import dev.docket.core.Rejection;
import dev.docket.core.SourceFile;
import dev.docket.core.Tally;
import dev.docket.core.Verdict;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts one group's cases, and takes from the run's summary only what cannot name a stranger. */
final class GroupSummary {
  private final String group;
  private final Carried carried;
  private final Map<String, Long> rejections = new TreeMap<>();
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

  void count(Rejection rejection) {
    rejections.merge(rejection.reason().code(), 1L, Long::sum);
  }

  /**
   * Returns the group's summary. Of the files it lists only the group's own that need mending.
   *
   * @param strays how many of the run's rejections have no known group
   */
  Summary within(Summary run, long strays, List<Message> ownNotices, Words words) {
    List<Findings.Notice> notices = new ArrayList<>();
    Message scope =
        group.isEmpty()
            ? REPORT.get("only-ungrouped", carried.groupBy().orElseThrow())
            : REPORT.get("only-group", group);
    notices.add(new Findings.Notice(scope, false));
    if (strays > 0) {
      notices.add(new Findings.Notice(REPORT.get("rejected-elsewhere", strays), false));
    }
    for (Findings.Notice notice : run.findings().notices()) {
      if (concerns(notice)) {
        notices.add(notice);
      }
    }
    ownNotices.forEach(notice -> notices.add(new Findings.Notice(notice, false)));
    List<Listing> listings =
        run.findings().listings().stream()
            .flatMap(listing -> listing.inGroup(group).stream())
            .toList();
    List<Summary.FileCounts> files = new ArrayList<>();
    long unread = 0;

    for (Summary.FileCounts counts : run.files()) {
      SourceFile file = counts.file();
      boolean own = !group.isEmpty() && isOwn(file.group());
      if (own && (file.status().isFault() || counts.rejected() > 0)) {
        files.add(counts);
      }
      if (file.status().isFault() && (own || file.group().isEmpty())) {
        unread++;
      }
    }
    List<Message> failures =
        unread == 0
            ? List.of()
            : List.of(REPORT.get(listings.isEmpty() ? "files-unread" : "alarms-unread", unread));
    long cases = sections.values().stream().mapToLong(section -> section.tally().cases()).sum();
    return new Summary(
        run.job(),
        run.version(),
        run.started(),
        cases,
        rejections.values().stream().mapToLong(Long::longValue).sum(),
        0,
        List.copyOf(sections.values()),
        rejections,
        files,
        new Findings(run.findings().facts(), notices, listings),
        failures,
        group.isEmpty() ? words.say("no-group") : words.of(group));
  }

  /**
   * One that names nobody is about the whole run, and its counts would mislead unless it is a
   * fault.
   */
  private boolean concerns(Findings.Notice notice) {
    Message message = notice.message();
    return notice.groups().isEmpty()
        ? isSafe(message) && (notice.failing() || message.arguments().contains(group))
        : notice.groups().stream().anyMatch(this::isOwn);
  }

  private boolean isOwn(String name) {
    return carried.groupOrder().compare(name, group) == 0;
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
