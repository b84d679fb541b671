package dev.docket.report.xlsx;

import static dev.docket.core.Column.Type.INTEGER;
import static dev.docket.core.Column.Type.MESSAGE;
import static dev.docket.core.Column.Type.TEXT;
import static dev.docket.messages.Bundles.REPORT;
import static java.util.Objects.requireNonNull;

import dev.docket.core.Assessor;
import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Listing;
import dev.docket.core.Message;
import dev.docket.core.Rejection;
import dev.docket.core.Severity;
import dev.docket.core.Verdict;
import dev.docket.report.FileFacts;
import dev.docket.report.RejectedCsv;
import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.RunFacts;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.dhatim.fastexcel.Workbook;

/** Spools each sheet's rows during a run, and writes the workbook when it is over. */
public final class XlsxReport implements Report {
  private static final int MOST_ALARMS = 3;
  private static final int LISTING_FROZEN = 2;
  private static final List<Column> REJECTION_COLUMNS =
      List.of(
          new Column("file", TEXT),
          new Column("line", INTEGER),
          new Column("id", TEXT),
          new Column("problem", TEXT),
          new Column("field", TEXT),
          new Column("value", TEXT),
          new Column("reason", MESSAGE));
  private static final List<Column> FILE_COLUMNS =
      List.of(
          new Column("file", TEXT),
          new Column("status", TEXT),
          new Column("cases", INTEGER),
          new Column("rejected", INTEGER),
          new Column("remarks", TEXT),
          new Column("detected", TEXT),
          new Column("columns", TEXT));

  private final ReportContext context;
  private final int rowsPerSheet;
  private final Words words;
  private final Map<String, VerdictSheet> verdicts = new HashMap<>();
  private final SheetPlan rejections;
  private final IdentityHashMap<SheetPlan, SpooledSheet> spools = new IdentityHashMap<>();
  private final Map<String, String> reasons = new ConcurrentHashMap<>();

  public XlsxReport(ReportContext context, int rowsPerSheet) {
    this.context = context;
    this.rowsPerSheet = rowsPerSheet;
    this.words = new Words(context.language()).from(REPORT);
    for (Assessor assessor : context.assessors()) {
      verdicts.put(assessor.name(), VerdictSheet.of(assessor, context.carried(), words));
    }
    rejections = SheetPlan.of(words.say("rejections"), REJECTION_COLUMNS, words, -1, 0, true);
  }

  @Override
  public Batch newBatch() {
    return new PackedBatch();
  }

  @Override
  public void finish(Summary summary) throws IOException {
    List<SpooledSheet> before = new ArrayList<>();
    for (Listing listing : summary.findings().listings()) {
      before.addAll(spool(listing));
    }
    List<SpooledSheet> after = new ArrayList<>();
    for (Summary.Section section : summary.sections()) {
      after.add(spool(requireNonNull(verdicts.get(section.assessor().name())).sheet()));
    }
    RunFacts run = new RunFacts(summary, words);
    if (run.tellsOfInput()) {
      after.add(spool(rejections));

      after.add(spool(summary.files()));
    }
    List<String> limitsMet =
        Stream.concat(before.stream(), after.stream()).flatMap(this::limitsMet).toList();
    // The list comes first, and one from a stalled export must not pass for a quiet week.
    List<String> alarms = run.failures().stream().limit(MOST_ALARMS).toList();
    write(
        "report.xlsx",
        book -> {
          for (SpooledSheet spool : before) {
            RowSheet.write(book, spool, alarms, run.stamp(), rowsPerSheet);
          }
          new SummarySheet(SheetStyle.newSheet(book, words.say("summary"), 1, run.stamp()), run)
              .write(context.carried(), limitsMet, reasons);
          for (SpooledSheet spool : after) {
            RowSheet.write(book, spool, List.of(), run.stamp(), rowsPerSheet);
          }
        });
    for (Listing listing : summary.findings().listings()) {
      for (ListingWorkbook own : ServiceLoader.load(ListingWorkbook.class)) {
        if (own.listing().equals(listing.name())) {
          write(own.fileName(), book -> own.fill(book, listing, context, run));
        }
      }
    }
  }

  private void write(String name, IOConsumer<Workbook> sheets) throws IOException {
    IOConsumer<Workbook> title = book -> book.properties().setTitle(words.of(context.job()));
    SheetStyle.writeBook(context.folder().resolve(name), title.andThen(sheets));
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(spools.values().toArray(Closeable[]::new));
  }

  /** Says where a sheet met one of Excel's limits. */
  private Stream<String> limitsMet(SpooledSheet spool) {
    Stream.Builder<String> remarks = Stream.builder();
    String title = spool.plan().title();
    long sheets = (spool.count() - 1) / (rowsPerSheet - 1) + 1;
    if (sheets > 1) {
      remarks.add(words.say("continues", title, spool.count(), sheets));
    }
    if (spool.cut() > 0) {
      remarks.add(words.say("cells-cut", title, spool.cut(), (long) PackedRows.LONGEST_CELL));
    }
    return remarks.build();
  }

  private SpooledSheet spool(SheetPlan plan) throws IOException {
    SpooledSheet spool = spools.get(plan);
    if (spool == null) {
      spool = new SpooledSheet(plan, context.folder());
      spools.put(plan, spool);
    }
    return spool;
  }

  /** Rows that can wait are folded away, onto a sheet of their own behind the list. */
  private List<SpooledSheet> spool(Listing listing) throws IOException {
    Words own = words.from(listing.messages());
    String title = own.heading("listing", listing.name());
    List<Column> columns = listing.columns();
    int coloured = columns.stream().map(Column::type).toList().indexOf(Column.Type.WORD);
    SpooledSheet now = spool(SheetPlan.of(title, columns, own, coloured, LISTING_FROZEN, true));
    SpooledSheet later =
        spool(SheetPlan.of(words.say("can-wait"), columns, own, coloured, LISTING_FROZEN, true));
    listing.forEach(
        row -> (row.severity() == Severity.FINE ? later : now).append(row.severity(), row::cell));
    return later.count() == 0 ? List.of(now) : List.of(now, later);
  }

  private SpooledSheet spool(List<Summary.FileCounts> files) throws IOException {
    SpooledSheet spool = spool(SheetPlan.of(words.say("files"), FILE_COLUMNS, words, 1, 0, true));
    for (Summary.FileCounts counts : files) {
      FileFacts file = new FileFacts(counts, words);
      List<Object> cells =
          List.of(
              counts.file().name(),
              file.status(),
              counts.cases(),
              counts.rejected(),
              String.join(" ", file.remarks()),
              String.join("; ", file.detected()),
              String.join("; ", file.columns()));
      spool.append(file.severity(), cells::get);
    }
    return spool;
  }

  private final class PackedBatch implements Batch {
    private final IdentityHashMap<SheetPlan, PackedRows> rows = new IdentityHashMap<>();

    @Override
    public void add(Assessor assessor, Case subject, Verdict verdict) {
      VerdictSheet plan = requireNonNull(verdicts.get(assessor.name()));
      rows.computeIfAbsent(plan.sheet(), PackedRows::new)
          .add(verdict.kind().severity(), column -> plan.cell(subject, verdict, column));
    }

    @Override
    public void reject(Rejection rejection) {
      Message reason = rejection.reason();
      List<Object> cells =
          List.of(
              rejection.origin().file(),
              rejection.origin().line(),
              rejection.id(),
              reasons.computeIfAbsent(reason.code(), code -> words.rejection(reason)),
              rejection.field(),
              rejection.value(),
              RejectedCsv.reason(rejection));
      rows.computeIfAbsent(rejections, PackedRows::new).add(Severity.SERIOUS, cells::get);
    }

    @Override
    public void commit() throws IOException {
      for (Map.Entry<SheetPlan, PackedRows> sheet : rows.entrySet()) {
        spool(sheet.getKey()).append(sheet.getValue());
      }
    }
  }
}
