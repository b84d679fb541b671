package dev.docket.pens.view;

import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.Origin;
import dev.docket.core.Rejection;
import dev.docket.core.Severity;
import dev.docket.core.Tally;
import dev.docket.core.Verdict;
import dev.docket.core.VerdictKind;
import dev.docket.pens.LayoutCheck;
import dev.docket.pens.Round;
import dev.docket.report.CountTable;
import dev.docket.report.KeptColumns;
import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.SectionFacts;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import dev.docket.report.html.ByteBudget;
import dev.docket.report.html.Html;
import dev.docket.report.html.Sheets;
import dev.docket.report.html.Shortened;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a sheet to each reserve whose newest round is faulty or rejected, in input order. */
final class WorkOrders implements Sheets {
  /** A table with a layout in each row may have millions. Rounds have a limit of their own. */
  private static final int MOST_FROM_ROWS = 10_000;

  private final ReportContext context;
  private final Words words;
  private final SectionFacts facts;
  private final KeptColumns keptColumns;
  private final OrderFile file;

  /** The fields that no other evaluator of the job has. */
  private final Set<String> ownFields = new HashSet<>();

  private final Map<String, Map<VerdictKind, Long>> verdictsByReserve = new TreeMap<>();

  /** How many rows have called for a sheet. Workers read it, to stop making sheets at the limit. */
  private final AtomicLong rows = new AtomicLong();

  WorkOrders(Assessor assessor, ReportContext context, Words words) {
    this.context = context;
    this.words = words;
    facts = new SectionFacts(new Summary.Section(assessor, new Tally(assessor)), words);
    keptColumns = new KeptColumns(context.carried().keep());
    file = new OrderFile(context.folder(), words);
    assessor.declaration().fields().forEach(field -> ownFields.add(field.name()));
    for (Assessor other : context.assessors()) {
      if (!other.name().equals(assessor.name())) {
        other.declaration().fields().forEach(field -> ownFields.remove(field.name()));
      }
    }
  }

  @Override
  public Report.Batch newBatch() {
    return new Block();
  }

  @Override
  public Html draw(Summary summary, ByteBudget budget) throws IOException {
    boolean hasRounds =
        verdictsByReserve.values().stream()
            .anyMatch(counts -> new CountTable.Row("", counts).cases() > 1);
    boolean rankedAlready =
        summary.sections().stream()
            .anyMatch(s -> s.tally().groups().keySet().equals(verdictsByReserve.keySet()));
    Html ranking =
        hasRounds && !rankedAlready ? FaultyGroups.draw(verdictsByReserve, words) : Html.EMPTY;
    long undrawn = Math.max(0, rows.get() - MOST_FROM_ROWS);
    return Html.join(
        List.of(
            budget.take(ranking) ? ranking : Html.EMPTY, file.finish(summary, undrawn, budget)));
  }

  private Sheet orderFor(Case subject, Verdict verdict) {
    Round round = Round.of(subject);
    Carried carried = context.carried();
    List<String> kept =
        IntStream.range(0, carried.keep().size())
            .mapToObj(i -> Shortened.text(subject.carried(i)))
            .toList();
    String id = Shortened.text(round.reserve());
    String name = keptColumns.title(id, kept);
    List<KeptColumns.Value> details = new ArrayList<>(keptColumns.details(id, kept));
    if (!id.isEmpty() && !name.equals(id)) {
      details.add(0, new KeptColumns.Value("", id, KeptColumns.Content.OTHER));
    }
    boolean groupShown = carried.keep().contains(carried.groupBy().orElse(""));
    return new Sheet(
        name.isEmpty() ? place(subject.origin()) : name,
        round.day(),
        verdict.kind().severity(),
        verdict.kind().name(),
        facts.verdict(verdict.kind()),
        groupShown ? Shortened.text(carried.groupOf(subject)) : "",
        details,
        Stream.concat(
                facts.assessor().judge().describe(verdict).stream(), verdict.warnings().stream())
            .map(message -> words.sentence(message, Shortened.SENTENCE))
            .toList(),
        new WorkOrder(verdict.detail(LayoutCheck.class), words));
  }

  private Sheet noticeOf(Rejection rejection) {
    Round round = Round.of(rejection);
    String place = place(rejection.origin());
    return new Sheet(
        round.reserve().isEmpty() ? place : Shortened.text(round.reserve()),
        round.day(),
        Severity.SERIOUS,
        "rejected",
        words.say("not-checked"),
        "",
        List.of(),
        List.of(words.sentence(rejection.reason(), Shortened.SENTENCE), words.say("mend", place)),
        null);
  }

  private static String place(Origin origin) {
    return Shortened.path(origin.file()) + ":" + origin.line();
  }

  /** A sheet, and its place among the rows of its block that call for one; 0 for a round. */
  private record Waiting(Sheet sheet, long row) {}

  private final class Block implements Report.Batch {
    private final List<Waiting> waiting = new ArrayList<>();
    private final List<Map.Entry<String, VerdictKind>> judged = new ArrayList<>();
    private long ownRows;

    @Override
    public void add(Assessor assessor, Case subject, Verdict verdict) {
      Round round = subject.attachment(Round.class).orElse(null);
      if (round != null) {
        judged.add(Map.entry(round.reserve(), verdict.kind()));
      }
      if (verdict.kind().severity() != Severity.FINE) {
        offer(round, () -> orderFor(subject, verdict));
      }
    }

    @Override
    public void reject(Rejection rejection) {
      if (rejection.attachment() instanceof Round round) {
        offer(round, () -> noticeOf(rejection));
      } else if (context.assessors().size() == 1 || ownFields.contains(rejection.field())) {
        offer(null, () -> noticeOf(rejection));
      }
    }

    private void offer(@Nullable Round round, Supplier<Sheet> sheet) {
      if (round == null) {
        ownRows++;
        if (rows.get() + ownRows <= MOST_FROM_ROWS) {
          waiting.add(new Waiting(sheet.get(), ownRows));
        }
      } else if (!round.superseded()) {
        waiting.add(new Waiting(sheet.get(), 0));
      }
    }

    @Override
    public void commit() throws IOException {
      long room = Math.max(0, MOST_FROM_ROWS - rows.getAndAdd(ownRows));
      file.add(waiting.stream().filter(one -> one.row() <= room).map(Waiting::sheet).toList());
      for (Map.Entry<String, VerdictKind> one : judged) {
        verdictsByReserve
            .computeIfAbsent(one.getKey(), reserve -> new HashMap<>())
            .merge(one.getValue(), 1L, Long::sum);
      }
    }
  }
}
