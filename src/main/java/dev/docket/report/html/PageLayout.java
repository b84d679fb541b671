package dev.docket.report.html;

import static dev.docket.messages.Bundles.REPORT;
import static java.util.Objects.requireNonNull;

import dev.docket.core.Assessor;
import dev.docket.core.Listing;
import dev.docket.core.Tally;
import dev.docket.report.QuestionFacts;
import dev.docket.report.ReportContext;
import dev.docket.report.RunFacts;
import dev.docket.report.SectionFacts;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;

/**
 * Puts the parts of the page in order, and shares its bytes among them. The parts that are usually
 * small are drawn first, so that the cases get what they leave.
 */
final class PageLayout {
  /** The page is at most 3 MB. This leaves 300 KB for its style, script and headings. */
  private static final int BYTES = 2_700_000;

  private final ReportContext context;
  private final Summary summary;
  private final Map<String, GatheredCases> gatheredByEvaluator;
  private final RejectionTables rejections;
  private final Words words;
  private final ByteBudget budget = new ByteBudget(BYTES);
  private final Set<Class<?>> views = new LinkedHashSet<>();

  PageLayout(
      ReportContext context,
      Summary summary,
      Map<String, GatheredCases> gatheredByEvaluator,
      RejectionTables rejections) {
    this.context = context;
    this.summary = summary;
    this.gatheredByEvaluator = gatheredByEvaluator;
    this.rejections = rejections;
    this.words = new Words(context.language()).from(REPORT);
  }

  Html draw() throws IOException {
    RunFacts run = new RunFacts(summary, words);
    FittedRows failures = sentences(run.failures());
    FittedRows notices = sentences(run.notices());
    List<QuestionFacts> asked = run.questions();
    List<Html> questions =
        budget
            .part(0.05)
            .fill(
                asked,
                facts ->
                    Html.of("page/question", Map.of("facts", facts, "forTeam", run.isForTeam())));
    Html files = FilesTable.draw(summary.files(), words, budget.part(0.08));
    Html rejected = rejections.draw(summary, words, budget.part(0.12));
    List<Html> openings = new ArrayList<>();
    for (Summary.Section section : summary.sections()) {
      openings.add(gatheredFor(section).drawings().opening(section.tally(), budget.part(0.1)));
    }
    for (Listing given : summary.findings().listings()) {
      openings.add(listing(given, budget.part(0.7), run));
    }
    // An evaluator whose records were all rejected has no section, but may have sheets.
    for (GatheredCases gathered : gatheredByEvaluator.values()) {
      String name = gathered.assessor().name();
      if (summary.sections().stream().noneMatch(s -> s.assessor().name().equals(name))) {
        openings.add(sheets(gathered, budget));
      }
    }
    List<Html> groups = new ArrayList<>();
    List<Html> sections = new ArrayList<>();
    for (int i = 0; i < summary.sections().size(); i++) {
      Summary.Section section = summary.sections().get(i);
      GatheredCases gathered = gatheredFor(section);
      gathered.view().ifPresent(view -> views.add(view.getClass()));
      EvaluatorSection part = new EvaluatorSection(section, gathered, context, words);
      ByteBudget share = budget.part(1.0 / (summary.sections().size() - i));
      groups.add(run.isForTeam() ? Html.EMPTY : part.groups(share.part(0.3)));
      sections.add(part.draw(sheets(gathered, share), share));
    }
    return Html.of(
        "page/page",
        Map.ofEntries(
            Map.entry("run", run),
            Map.entry("questions", new FittedRows(questions, asked.size())),
            Map.entry("assets", PageAssets.of(views)),
            Map.entry("failures", failures),
            Map.entry("notices", notices),
            Map.entry("openings", Html.join(openings)),
            Map.entry("groups", groups),
            Map.entry("files", files),
            Map.entry("evaluators", Html.join(sections)),
            Map.entry("rejections", rejected),
            Map.entry("words", words)));
  }

  private Html sheets(GatheredCases gathered, ByteBudget share) throws IOException {
    Optional<Sheets> sheets = gathered.sheets();
    Html drawn = sheets.isEmpty() ? Html.EMPTY : sheets.get().draw(summary, share.part(0.6));
    if (!drawn.isEmpty()) {
      views.add(gathered.view().orElseThrow().getClass());
    }
    return drawn;
  }

  private GatheredCases gatheredFor(Summary.Section section) {
    return requireNonNull(gatheredByEvaluator.get(section.assessor().name()));
  }

  /** On a night with no new case there is no section to say what the listing rests on. */
  private Html methodIfIdle(Assessor assessor) {
    if (summary.sections().stream().anyMatch(s -> s.assessor().name().equals(assessor.name()))) {
      return Html.EMPTY;
    }
    SectionFacts idle = new SectionFacts(new Summary.Section(assessor, new Tally(assessor)), words);
    return Html.note(String.join(" ", idle.method()));
  }

  private FittedRows sentences(List<String> all) {
    List<Html> items =
        budget.part(0.01).fill(all, text -> Html.of("page/item", Map.of("text", text)));
    return new FittedRows(items, all.size());
  }

  private Html listing(Listing listing, ByteBudget share, RunFacts run) {
    ListingContext place = new ListingContext(share, listing.name() + ".csv", context, run);
    for (ListingView view : ServiceLoader.load(ListingView.class)) {
      GatheredCases gathered = gatheredByEvaluator.get(view.evaluator());
      if (view.listing().equals(listing.name()) && gathered != null) {
        gathered.view().ifPresent(its -> views.add(its.getClass()));
        views.add(view.getClass());
        return Html.join(List.of(view.draw(listing, place), methodIfIdle(gathered.assessor())));
      }
    }
    return ListingTable.draw(listing, place, words);
  }
}
