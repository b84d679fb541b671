package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.shape.observations.CrossReference;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The pages that the links of a run's Bundles name. No page is ever fetched. */
final class Pages {
  private record Page(String relation, List<String> address) {}

  private final Map<InputFile, Set<Page>> byFile = new HashMap<>();
  private final Set<Page> all = new HashSet<>();

  void add(InputFile file, CrossReference.PageLink link) {
    // A server may repeat an address with its parameters in another order.
    List<String> address =
        Stream.of(link.url().replaceFirst("^https?:", "").split("[?&]")).sorted().toList();
    Page page = new Page(link.relation().equals("prev") ? "previous" : link.relation(), address);
    byFile.computeIfAbsent(file, same -> new HashSet<>()).add(page);
    all.add(page);
  }

  /** Returns a file's report, marked incomplete if the run lacks a page that follows it. */
  SourceFile checked(InputFile file, SourceFile read) {
    Set<Page> own = byFile.getOrDefault(file, Set.of());
    boolean isFollowed =
        addresses(own, "next").allMatch(next -> all.contains(new Page("self", next)))
            || (addresses(own, "self").count() == 1
                && addresses(own, "self")
                    .allMatch(self -> all.contains(new Page("previous", self))));
    if (isFollowed || read.status() != SourceFile.Status.READ) {
      return read;
    }
    List<Message> remarks = new ArrayList<>(read.remarks());
    remarks.add(0, CLINIC.get("missing-page"));
    return new SourceFile(
        read.name(),
        SourceFile.Status.INCOMPLETE,
        remarks,
        read.size(),
        read.sha256(),
        read.detected(),
        read.columns());
  }

  private static Stream<List<String>> addresses(Set<Page> pages, String relation) {
    return pages.stream().filter(page -> page.relation().equals(relation)).map(Page::address);
  }
}
