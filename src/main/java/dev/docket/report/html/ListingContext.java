package dev.docket.report.html;

import java.util.Map;

/**
 * What a view needs in order to draw a listing.
 *
 * @param budget the bytes that its rows may take
 * @param fullData says where all of its rows are
 * @param facts what its source recorded of the run, as in {@code summary.json}
 */
public record ListingContext(ByteBudget budget, FullDataLink fullData, Map<String, Object> facts) {}
