package dev.docket.report.xlsx;

import dev.docket.core.Listing;
import dev.docket.report.ReportContext;
import dev.docket.report.RunFacts;
import java.io.IOException;
import org.dhatim.fastexcel.Workbook;

/**
 * A workbook of its own that the report {@code xlsx} writes for one listing, beside {@code
 * report.xlsx}. An implementation is a public class named in {@code
 * META-INF/services/dev.docket.report.xlsx.ListingWorkbook}.
 */
public interface ListingWorkbook {
  /** Returns the name of the listing that it is made from. */
  String listing();

  String fileName();

  /** Adds its sheets to an empty workbook. */
  void fill(Workbook book, Listing listing, ReportContext context, RunFacts run) throws IOException;
}
