package dev.docket.report.group;

import static dev.docket.messages.Bundles.REPORT;
import static java.util.Objects.requireNonNull;

import dev.docket.core.Assessor;
import dev.docket.core.Case;
import dev.docket.core.Listing;
import dev.docket.core.Message;
import dev.docket.core.Rejection;
import dev.docket.core.Verdict;
import dev.docket.report.FolderReports;
import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.ReportFormat;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * Writes {@code groups/NAME/} for each {@code groupBy} value. Each folder has reports of its own,
 * which are never shown another group's cases or rejections. A rejection whose group is not known
 * is in none of them.
 */
public final class GroupFolders implements Report {
  /** Every group's reports are open at once, so their number bounds memory and open files. */
  public static final int MOST_GROUPS = 200;

  private final ReportContext run;
  private final List<ReportFormat> formats;
  private final IOFunction<Set<String>, List<String>> others;
  private final Map<String, Group> groups;
  private boolean overflowed;
  private Map<String, String> names = Map.of();
  private long strays;

  /** One group's folder, under a number until all the groups' names are known. */
  private record Group(Path draft, Report reports, GroupSummary summary) {}

  private record Judged(Assessor assessor, Case subject, Verdict verdict) {}

  /**
   * Prepares to write; nothing is opened before the first case.
   *
   * @param others given the groups that the run has, names more that expect reports
   */
  public GroupFolders(
      ReportContext run, List<ReportFormat> formats, IOFunction<Set<String>, List<String>> others) {
    this.others = others;
    this.run = run;
    this.formats = formats;
    this.groups = new TreeMap<>(run.carried().groupOrder());
  }

  /** A group's reports are opened in input order, so its cases wait for the batch's turn. */
  @Override
  public Batch newBatch() {
    return new Batch() {
      private final Map<String, List<Judged>> waiting = new LinkedHashMap<>();
      private final List<Rejection> rejections = new ArrayList<>();

      @Override
      public void reject(Rejection rejection) {
        rejections.add(rejection);
      }

      @Override
      public void add(Assessor assessor, Case subject, Verdict verdict) {
        waiting
            .computeIfAbsent(run.carried().groupOf(subject), name -> new ArrayList<>())
            .add(new Judged(assessor, subject, verdict));
      }

      @Override
      public void commit() throws IOException {
        for (Map.Entry<String, List<Judged>> share : waiting.entrySet()) {
          write(share.getKey(), share.getValue());
        }
        for (Rejection rejection : rejections) {
          write(rejection);
        }
      }
    };
  }

  private void write(String name, List<Judged> cases) throws IOException {
    Group group = open(name);
    if (group != null) {
      Batch batch = group.reports.newBatch();
      for (Judged judged : cases) {
        batch.add(judged.assessor, judged.subject, judged.verdict);
        group.summary.count(judged.assessor, judged.subject, judged.verdict);
      }
      batch.commit();
    }
  }

  private void write(Rejection rejection) throws IOException {
    Group group = rejection.group().isEmpty() ? null : open(rejection.group());
    if (group == null) {
      strays++;
    } else {
      Batch batch = group.reports.newBatch();
      batch.reject(rejection);
      batch.commit();
      group.summary.count(rejection);
    }
  }

  /** Returns a group's folder; null for a group past the limit. */
  private @Nullable Group open(String name) throws IOException {
    if (groups.containsKey(name)) {
      return groups.get(name);
    } else if (groups.size() == MOST_GROUPS) {
      overflowed = true;
      return null;
    }
    Path draft = Files.createDirectories(run.folder().resolve("groups/." + groups.size()));
    Group group =
        new Group(
            draft,
            new FolderReports(run.in(draft), formats),
            new GroupSummary(name, run.carried()));
    groups.put(name, group);
    return group;
  }

  @Override
  public List<Message> failures(List<Listing> listings) {
    Set<String> all = new TreeSet<>(run.carried().groupOrder());
    all.addAll(groups.keySet());
    listings.forEach(listing -> all.addAll(listing.groups()));
    return overflowed || all.size() > MOST_GROUPS
        ? List.of(REPORT.get("too-many-groups", MOST_GROUPS))
        : List.of();
  }

  @Override
  public void finish(Summary summary) throws IOException {
    // A team may have women to call on a night when none of them was weighed.
    for (Listing listing : summary.findings().listings()) {
      for (String name : listing.groups()) {
        open(name);
      }
    }
    List<String> unknown = others.apply(groups.keySet());
    for (String name : unknown) {
      open(name);
    }
    names = GroupFolderNames.of(groups.keySet());
    for (Map.Entry<String, String> named : names.entrySet()) {
      Group group = requireNonNull(groups.remove(named.getKey()));
      try (Report reports = group.reports) {
        List<Message> notices = new ArrayList<>(reports.notices());
        if (unknown.contains(named.getKey()) && !named.getKey().isEmpty()) {
          notices.add(REPORT.get("group-unknown", named.getKey()));
        }
        reports.finish(group.summary.within(summary, strays, notices, new Words(run.language())));
      }
      Files.move(group.draft, group.draft.resolveSibling(named.getValue()));
    }
  }

  /** Returns each group's folder name, once the reports are finished. */
  public Map<String, String> names() {
    return names;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(groups.values().stream().map(Group::reports).toArray(Report[]::new));
  }
}
