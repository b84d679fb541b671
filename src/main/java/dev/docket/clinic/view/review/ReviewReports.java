package dev.docket.clinic.view.review;

import static dev.docket.messages.Bundles.REVIEW;

import dev.docket.clinic.review.Figures;
import dev.docket.clinic.review.Review;
import dev.docket.core.Assessor;
import dev.docket.core.Listing;
import dev.docket.report.ListingCsv;
import dev.docket.report.ReportContext;
import dev.docket.report.RunFacts;
import dev.docket.report.SectionFacts;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import dev.docket.report.html.Html;
import dev.docket.report.html.PageAssets;
import dev.docket.report.xlsx.TableWorkbook;
import dev.docket.weightgain.GainJudge;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes a review's files: the three tables and the page, and the workbook if it is asked for. */
public final class ReviewReports {

  private ReviewReports() {}

  /** Takes a context whose one assessor is weight-gain. */
  public static void write(Review review, Figures figures, Summary summary, ReportContext context)
      throws IOException {
    List<Listing> tables = List.of(figures.indicators(), review.pregnancies(), review.visits());
    for (Listing table : tables) {
      ListingCsv.write(table, context.folder());
    }
    Assessor gain = context.assessors().get(0);
    GainJudge judge = (GainJudge) gain.judge();
    Words words = new Words(context.language()).from(REVIEW);
    ReviewPage page = new ReviewPage(figures, review.carried(), judge.standard(), words);
    String stamp = new RunFacts(summary, words).stamp();
    List<String> method = judge.method().stream().map(words::of).toList();
    Html html =
        Html.of(
            "review/page",
            Map.of(
                "page", page,
                "assets", PageAssets.of(List.of(ReviewPage.class)),
                "job", context.job(),
                "stamp", stamp,
                "method", method,
                "words", words));
    Files.write(context.folder().resolve("report.html"), html.utf8());
    if (context.reports().contains("xlsx")) {
      List<String> notes = notes(figures, page, method, words);
      notes.addAll(SectionFacts.columnNotes(gain, words));
      new TableWorkbook(context, words.from(gain.declaration().messages()), stamp)
          .write(tables, words.say("how-to-read"), notes);
    }
  }

  /** Returns what the page says around its charts, for those who get only the workbook. */
  private static List<String> notes(
      Figures figures, ReviewPage page, List<String> method, Words words) {
    List<String> notes = new ArrayList<>(List.of(page.title()));
    figures.notices().forEach(notice -> notes.add(words.of(notice)));
    for (Measure measure : Measure.values()) {
      String word = measure.word();
      notes.add(words.say("measure." + word) + ": " + words.say("about." + word));
      if (measure.spansPregnancy()) {
        notes.add(page.teams().basis(measure));
        notes.add(words.say("estimate." + word));
      }
    }
    notes.addAll(page.youngHistory(Measure.shares()));
    notes.add(words.say("about.teams"));
    notes.addAll(method);
    return notes;
  }
}
