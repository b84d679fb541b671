package dev.docket.report.html;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Assessor;
import dev.docket.core.Listing;
import dev.docket.core.Messages;
import dev.docket.core.Tally;
import dev.docket.report.ReportContext;
import dev.docket.report.Summary;
import dev.docket.report.wording.RunFacts;
import dev.docket.report.wording.SectionFacts;
import dev.docket.report.wording.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Puts the parts of the page in order, and shares its bytes among them. The parts that are usually
 * small are drawn first, so that the cases get what they leave.
 */
final class PageLayout {
  /** Leaves the shell, the assets and the headings 300 KB of the page's 3 MB. */
  private static final int BYTES = 2_700_000;

  private final ReportContext context;
  private final Summary summary;
  private final Map<String, Exhibit> exhibits;
  private final FirstRejections rejections;
  private final Words words;
  private final Room room = new Room(BYTES);
  private final Set<View> views = new LinkedHashSet<>();

  PageLayout(
      ReportContext context,
      Summary summary,
      Map<String, Exhibit> exhibits,
      FirstRejections rejections) {
    this.context = context;
    this.summary = summary;
    this.exhibits = exhibits;
    this.rejections = rejections;
    this.words = new Words(context.language()).from(Messages.of(PageLayout.class));
  }

  Html draw() {
    RunFacts run = new RunFacts(summary, words);
    Excerpt failures = sentences(run.failures());
    Excerpt notices = sentences(run.notices());
    Html files = FilesPart.draw(summary.files(), words, room.part(0.08));
    Html rejected = RejectionsPart.draw(summary, rejections, words, room.part(0.12));
    List<Html> listings = new ArrayList<>();
    List<Listing> given = summary.findings().listings();
    for (int i = 0; i < given.size(); i++) {
      listings.add(listing(given.get(i), room.part(0.7 / (given.size() - i))));
    }
    List<Html> groups = new ArrayList<>();
    List<Html> sections = new ArrayList<>();
    for (int i = 0; i < summary.sections().size(); i++) {
      Summary.Section section = summary.sections().get(i);
      Exhibit exhibit = requireNonNull(exhibits.get(section.assessor().name()));
      exhibit.view().ifPresent(views::add);
      SectionPart part = new SectionPart(section, exhibit, context, words);
      Room share = room.part(1.0 / (summary.sections().size() - i));
      groups.add(part.groups(share.part(0.3)));
      sections.add(part.draw(share));
    }
    Page page =
        new Page(
            run,
            Assets.of(views),
            failures,
            notices,
            Html.join(listings),
            groups,
            files,
            Html.join(sections),
            rejected);
    return Html.of("page/page", Map.of("page", page, "words", words));
  }

  /** On a night with no new case there is no section to say what the listing rests on. */
  private Html methodIfIdle(Assessor assessor) {
    if (summary.sections().stream().anyMatch(s -> s.assessor().name().equals(assessor.name()))) {
      return Html.EMPTY;
    }
    SectionFacts idle = new SectionFacts(new Summary.Section(assessor, new Tally(assessor)), words);
    return Html.note(String.join(" ", idle.method()));
  }

  private Excerpt sentences(List<String> all) {
    List<Html> items =
        room.part(0.01).fill(all, text -> Html.of("page/item", Map.of("text", text)));
    return new Excerpt(items, all.size());
  }

  private Html listing(Listing listing, Room share) {
    ListingContext place =
        new ListingContext(share, new Whole(listing.name() + ".csv"), summary.findings().facts());
    for (Exhibit exhibit : exhibits.values()) {
      Optional<Html> drawn = exhibit.drawings().listing(listing, place);
      if (drawn.isPresent()) {
        exhibit.view().ifPresent(views::add);
        return Html.join(List.of(drawn.get(), methodIfIdle(exhibit.assessor())));
      }
    }
    return ListingPart.draw(listing, place, words);
  }
}
