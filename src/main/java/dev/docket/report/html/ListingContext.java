package dev.docket.report.html;

import dev.docket.report.ReportContext;
import dev.docket.report.wording.RunFacts;

/**
 * What a view needs in order to draw a listing.
 *
 * @param budget the bytes that its rows may take
 * @param fullData says where all of its rows are
 */
public record ListingContext(
    ByteBudget budget, FullDataLink fullData, ReportContext report, RunFacts run) {}
