package dev.docket.lightsout.view.book;

import static dev.docket.messages.Bundles.BOOK;

import dev.docket.core.Assessor;
import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Verdict;
import dev.docket.lightsout.BoardResult;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.lightsout.PuzzleFields;
import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.Summary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Gathers a run's puzzles, and prints the book once it is known how many there are. */
public final class BookReport implements Report {
  private static final String FILE = LightsOutEvaluator.NAME + ".pdf";

  private final ReportContext context;
  private final PuzzleSelection selection = new PuzzleSelection();

  public BookReport(ReportContext context) {
    this.context = context;
  }

  @Override
  public Batch newBatch() {
    PuzzleSelection share = new PuzzleSelection();
    return new Batch() {
      @Override
      public void add(Assessor assessor, Case subject, Verdict verdict) {
        if (assessor.evaluator() instanceof LightsOutEvaluator) {
          String chapter = Objects.requireNonNullElse(subject.find(PuzzleFields.CHAPTER), "");
          share.offer(subject.id(), chapter, verdict.detail(BoardResult.class));
        }
      }

      @Override
      public void commit() {
        selection.append(share);
      }
    };
  }

  @Override
  public List<Message> notices() {
    List<Message> notices = new ArrayList<>();
    List<Message> omissions = selection.omissions();
    if (!omissions.isEmpty()) {
      notices.add(BOOK.get("book-leaves-out", FILE, omissions));
    } else if (selection.puzzles().isEmpty()) {
      return List.of(BOOK.get("no-book"));
    }
    for (Assessor assessor : context.assessors()) {
      if (assessor.evaluator() instanceof LightsOutEvaluator
          && assessor.options().flag(LightsOutEvaluator.BINDING)) {
        int pages = plan(assessor, omissions).pageCount();
        if (pages < Paperback.LEAST_PAGES) {
          notices.add(BOOK.get("book-too-short", FILE, pages, Paperback.LEAST_PAGES));
        } else if (pages > Paperback.MOST_PAGES) {
          notices.add(BOOK.get("book-too-long", FILE, pages, Paperback.MOST_PAGES));
        }
      }
    }
    return notices;
  }

  private Book plan(Assessor assessor, List<Message> notes) {
    try {
      return Book.plan(
          BookSettings.of(assessor.options(), context.language()), selection.puzzles(), notes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void finish(Summary summary) throws IOException {
    for (Summary.Section section : summary.sections()) {
      if (section.assessor().evaluator() instanceof LightsOutEvaluator) {
        List<Message> notes = new ArrayList<>(selection.omissions());
        if (summary.rejected() > 0) {
          notes.add(BOOK.get("left-rejected", summary.rejected()));
        }
        plan(section.assessor(), notes).print(context.folder().resolve(FILE));
      }
    }
  }
}
