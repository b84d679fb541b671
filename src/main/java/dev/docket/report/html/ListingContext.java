package dev.docket.report.html;

import dev.docket.core.Carried;

/**
 * What a view needs in order to draw a listing.
 *
 * @param room the bytes that its rows may take
 * @param whole says where all of its rows are
 */
public record ListingContext(Carried carried, Room room, Whole whole) {}
