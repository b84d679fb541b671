package dev.docket.report.html;

import dev.docket.core.Severity;
import dev.docket.core.Tally;
import dev.docket.report.ReportContext;
import dev.docket.report.Summary;
import dev.docket.report.wording.CountTable;
import dev.docket.report.wording.SectionFacts;
import dev.docket.report.wording.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** One evaluator's part of the page: its chart, its gallery, its counts and its cases. */
final class SectionPart {
  private static final int MOST_ROWS = Shortlist.PER_VERDICT;

  /** So that filtering by any verdict that occurred finds some cases. */
  private static final int LEAST_PER_VERDICT = 20;

  /** Cases that call for nobody read best in the order of their files. */
  private static final Comparator<Shortlist.Entry> SHOWN =
      (a, b) ->
          a.rank().severity() == Severity.FINE && b.rank().severity() == Severity.FINE
              ? Long.compare(a.rank().place(), b.rank().place())
              : a.rank().compareTo(b.rank());

  private final Tally tally;
  private final SectionFacts facts;
  private final Exhibit exhibit;
  private final List<List<Shortlist.Entry>> byVerdict;
  private final ReportContext context;
  private final Words words;

  SectionPart(Summary.Section section, Exhibit exhibit, ReportContext context, Words words) {
    this.tally = section.tally();
    this.facts = new SectionFacts(section, words);
    this.exhibit = exhibit;
    this.byVerdict = exhibit.shortlist().byVerdict();
    this.context = context;
    this.words = words;
  }

  Html groups(Room room) {
    return facts.groups(context.carried()).map(table -> counts(table, room)).orElse(Html.EMPTY);
  }

  Html draw(Room room) {
    Html chart = exhibit.drawings().chart(tally);
    boolean charted = room.take(chart);
    List<Html> breakdowns = new ArrayList<>();
    facts
        .breakdowns()
        .forEach(
            (name, table) -> {
              if (!charted || !exhibit.drawings().charted().contains(name)) {
                breakdowns.add(counts(table, room.part(0.05)));
              }
            });
    Html gallery =
        exhibit.drawings().gallery().map(g -> gallery(g, room.part(0.6))).orElse(Html.EMPTY);
    return Html.of(
        "page/section",
        Map.of(
            "facts",
            facts,
            "chart",
            charted ? chart : Html.EMPTY,
            "gallery",
            gallery,
            "breakdowns",
            Html.join(breakdowns),
            "cases",
            table(room),
            "words",
            words));
  }

  private Html counts(CountTable table, Room room) {
    List<Integer> neediestFirst =
        IntStream.range(0, table.rows().size())
            .boxed()
            .sorted(Comparator.comparingLong(i -> -table.rows().get(i).needAttention()))
            .toList();
    List<Html> rows =
        room.fill(
            neediestFirst,
            i -> Html.of("page/countRow", Map.of("row", table.rows().get(i), "words", words)),
            Comparator.naturalOrder());
    Excerpt shown = new Excerpt(rows, table.rows().size());
    return Html.of(
        "page/counts", Map.of("table", table, "rows", shown, "facts", facts, "words", words));
  }

  private Html gallery(Gallery gallery, Room room) {
    Set<List<?>> seen = new HashSet<>();
    List<Shortlist.Entry> chosen = new ArrayList<>();
    for (Shortlist.Entry entry : choose(gallery.oncePerId() ? 0 : LEAST_PER_VERDICT)) {
      KeptCase kept = entry.kept();
      if (chosen.size() < gallery.most()
          && kept.picture().isPresent()
          && (!gallery.oncePerId() || seen.add(kept.who()))) {
        chosen.add(entry);
      }
    }
    if (chosen.isEmpty()) {
      return Html.EMPTY;
    }
    List<Html> cards =
        room.fill(
            chosen,
            e -> Html.of("page/card", Map.of("kept", e.kept(), "facts", facts, "words", words)),
            SHOWN);
    Excerpt shown = new Excerpt(cards, facts.total().count(gallery::draws));
    return Html.of("page/gallery", Map.of("gallery", gallery, "cards", shown, "words", words));
  }

  private Html table(Room room) {
    List<Shortlist.Entry> chosen = choose(LEAST_PER_VERDICT).stream().limit(MOST_ROWS).toList();
    CaseTable table =
        new CaseTable(
            facts, context.carried(), chosen.stream().map(Shortlist.Entry::kept).toList(), words);
    List<Html> rows =
        room.fill(
            chosen, e -> Html.of("page/case", Map.of("kept", e.kept(), "table", table)), SHOWN);
    return Html.of(
        "page/cases",
        Map.of(
            "table",
            table,
            "rows",
            new Excerpt(rows, tally.cases()),
            "whole",
            Whole.of(facts.assessor().name(), context.reports()),
            "words",
            words));
  }

  /** Orders the shortlist by claim: a few of each verdict in turn, then the rest by rank. */
  private List<Shortlist.Entry> choose(int leastPerVerdict) {
    List<Shortlist.Entry> chosen = new ArrayList<>();
    for (int round = 0; round <= leastPerVerdict; round++) {
      int start = chosen.size();
      for (List<Shortlist.Entry> entries : byVerdict) {
        int from = Math.min(round, entries.size());
        int to = round < leastPerVerdict ? Math.min(round + 1, entries.size()) : entries.size();
        chosen.addAll(entries.subList(from, to));
      }
      chosen.subList(start, chosen.size()).sort(Comparator.comparing(Shortlist.Entry::rank));
    }
    return chosen;
  }
}
