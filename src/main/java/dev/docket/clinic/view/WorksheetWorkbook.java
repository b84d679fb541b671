package dev.docket.clinic.view;

import dev.docket.clinic.followup.FollowUp;
import dev.docket.core.Listing;
import dev.docket.report.ReportContext;
import dev.docket.report.RunFacts;
import dev.docket.report.xlsx.ListingWorkbook;
import java.io.IOException;
import org.dhatim.fastexcel.Workbook;

/** Writes {@code worksheet.xlsx} for a run that has a follow-up list. */
public final class WorksheetWorkbook implements ListingWorkbook {

  @Override
  public String listing() {
    return FollowUpView.LISTING;
  }

  @Override
  public String fileName() {
    return "worksheet.xlsx";
  }

  @Override
  public void fill(Workbook book, Listing listing, ReportContext context, RunFacts run)
      throws IOException {
    ListWording wording = ListWording.of(context, run.summary());

    CallSheet sheet = new CallSheet(book, context.carried().key(), wording, run);
    listing.forEach(row -> sheet.add(new PatientLine((FollowUp) row, wording)));
    sheet.finish();
  }
}
