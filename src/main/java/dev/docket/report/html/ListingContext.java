package dev.docket.report.html;

/**
 * What a view needs in order to draw a listing.
 *
 * @param room the bytes that its rows may take
 * @param whole says where all of its rows are
 */
public record ListingContext(Room room, Whole whole) {}
