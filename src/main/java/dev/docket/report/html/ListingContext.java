package dev.docket.report.html;

import dev.docket.report.ReportContext;
import dev.docket.report.RunFacts;

/**
 * What a view needs in order to draw a listing.
 *
 * @param budget the bytes that its rows may take
 * @param fullData the file beside the page that has all of its rows
 */
public record ListingContext(
    ByteBudget budget, String fullData, ReportContext report, RunFacts run) {}
