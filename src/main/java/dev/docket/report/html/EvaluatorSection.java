package dev.docket.report.html;

import dev.docket.core.Severity;
import dev.docket.core.Tally;
import dev.docket.report.CountTable;
import dev.docket.report.KeptColumns;
import dev.docket.report.ReportContext;
import dev.docket.report.SectionFacts;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** One evaluator's part of the page: its chart, its gallery, its counts and its cases. */
final class EvaluatorSection {
  private static final int MOST_ROWS = TopCases.PER_VERDICT;

  /** So that filtering by any verdict that occurred finds some cases. */
  private static final int LEAST_PER_VERDICT = 20;

  /** Cases that call for nobody read best in the order of their files. */
  private static final Comparator<TopCases.RankedCase> SHOWN =
      (a, b) ->
          a.rank().severity() == Severity.FINE && b.rank().severity() == Severity.FINE
              ? Long.compare(a.rank().place(), b.rank().place())
              : a.rank().compareTo(b.rank());

  private final Tally tally;
  private final SectionFacts facts;
  private final GatheredCases gathered;
  private final List<List<TopCases.RankedCase>> byVerdict;
  private final ReportContext context;
  private final Words words;

  EvaluatorSection(
      Summary.Section section, GatheredCases gathered, ReportContext context, Words words) {
    this.tally = section.tally();
    this.facts = new SectionFacts(section, words);
    this.gathered = gathered;
    this.byVerdict = gathered.topCases().byVerdict();
    this.context = context;
    this.words = words;
  }

  Html groups(ByteBudget budget) {
    return facts.groups(context.carried()).map(table -> counts(table, budget)).orElse(Html.EMPTY);
  }

  Html draw(Html sheets, ByteBudget budget) {
    Html chart = gathered.drawings().chart(tally);
    boolean charted = budget.take(chart);
    List<Html> breakdowns = new ArrayList<>();
    facts
        .breakdowns()
        .forEach(
            (name, table) -> {
              if (!charted || !gathered.drawings().charted().contains(name)) {
                breakdowns.add(counts(table, budget.part(0.05)));
              }
            });
    Html gallery =
        gathered.drawings().gallery().map(g -> gallery(g, budget.part(0.6))).orElse(Html.EMPTY);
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
            table(budget),
            "sheets",
            sheets,
            "words",
            words));
  }

  private Html counts(CountTable table, ByteBudget budget) {
    List<Integer> neediestFirst =
        IntStream.range(0, table.rows().size())
            .boxed()
            .sorted(Comparator.comparingLong(i -> -table.rows().get(i).needAttention()))
            .toList();
    List<Html> rows =
        budget.fill(
            neediestFirst,
            i ->
                Html.of(
                    "page/countRow",
                    Map.of("row", table.rows().get(i), "place", i, "words", words)),
            Comparator.naturalOrder());
    FittedRows shown = new FittedRows(rows, table.rows().size());
    return Html.of(
        "page/counts", Map.of("table", table, "rows", shown, "facts", facts, "words", words));
  }

  private Html gallery(Gallery gallery, ByteBudget budget) {
    Set<List<?>> seen = new HashSet<>();
    List<TopCases.RankedCase> chosen = new ArrayList<>();
    for (TopCases.RankedCase entry : choose(gallery.oncePerId() ? 0 : LEAST_PER_VERDICT)) {
      ShownCase shown = entry.shown();
      if (chosen.size() < gallery.most()
          && shown.picture().isPresent()
          && (!gallery.oncePerId() || seen.add(shown.who()))) {
        chosen.add(entry);
      }
    }
    if (chosen.isEmpty()) {
      return Html.EMPTY;
    }
    KeptColumns columns = new KeptColumns(context.carried().keep());
    // Cards differ widely in size, so one that is too large must not keep out those after it.
    Map<TopCases.RankedCase, Html> fitted = new TreeMap<>(SHOWN);
    for (TopCases.RankedCase entry : chosen) {
      Html card =
          Html.of(
              "page/card",
              Map.of("shown", entry.shown(), "columns", columns, "facts", facts, "words", words));
      if (budget.take(card)) {
        fitted.put(entry, card);
      }
    }
    Map<String, List<Html>> chapters = new LinkedHashMap<>();
    chapters(fitted.keySet()).forEach(chapter -> chapters.put(chapter, new ArrayList<>()));
    fitted.forEach(
        (entry, card) -> Objects.requireNonNull(chapters.get(entry.shown().chapter())).add(card));
    FittedRows shown =
        new FittedRows(List.copyOf(fitted.values()), facts.total().count(gallery::draws));
    return Html.of(
        "page/gallery",
        Map.of("gallery", gallery, "cards", shown, "chapters", chapters, "words", words));
  }

  /** Returns the chapters of some cases, in the order of the input. */
  private static List<String> chapters(Collection<TopCases.RankedCase> cases) {
    return cases.stream()
        .sorted(Comparator.comparingLong(entry -> entry.rank().place()))
        .map(entry -> entry.shown().chapter())
        .distinct()
        .toList();
  }

  private Html table(ByteBudget budget) {
    List<TopCases.RankedCase> chosen = choose(LEAST_PER_VERDICT).stream().limit(MOST_ROWS).toList();
    CaseTable table =
        new CaseTable(
            facts,
            gathered.drawings(),
            context.carried(),
            chosen.stream().map(TopCases.RankedCase::shown).toList(),
            chapters(chosen),
            words);
    List<Html> rows =
        budget.fill(
            chosen, e -> Html.of("page/case", Map.of("shown", e.shown(), "table", table)), SHOWN);
    return Html.of(
        "page/cases",
        Map.of(
            "table",
            table,
            "rows",
            new FittedRows(rows, tally.cases()),
            "fullData",
            fileWithEveryCase(),
            "words",
            words));
  }

  /** Orders the cases by their right to a place: a few of each verdict in turn, then the rest. */
  private List<TopCases.RankedCase> choose(int leastPerVerdict) {
    List<TopCases.RankedCase> chosen = new ArrayList<>();
    for (int round = 0; round <= leastPerVerdict; round++) {
      int start = chosen.size();
      for (List<TopCases.RankedCase> entries : byVerdict) {
        int from = Math.min(round, entries.size());
        int to = round < leastPerVerdict ? Math.min(round + 1, entries.size()) : entries.size();
        chosen.addAll(entries.subList(from, to));
      }
      chosen.subList(start, chosen.size()).sort(Comparator.comparing(TopCases.RankedCase::rank));
    }
    return chosen;
  }

  /** Names a file beside the page that has the cases left out; empty if the run wrote none. */
  private String fileWithEveryCase() {
    if (context.reports().contains("csv")) {
      return facts.assessor().name() + ".csv";
    } else if (context.reports().contains("xlsx")) {
      return "report.xlsx";
    }
    return context.reports().contains("jsonl") ? facts.assessor().name() + ".jsonl" : "";
  }
}
